package org.lockbench.readmostly;

import java.lang.invoke.VarHandle;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Event;
import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/**
 * A sequence lock, with the fences of Boehm's paper. The sequence is odd during a write. A reader
 * stores nothing, and reads again if the sequence has moved.
 *
 * <p>The sequence lies in front of the record, so a write costs each reader one miss and not two.
 * It has 32 bits: a reader that stalled for a multiple of 2^31 writes would be deceived.
 */
final class SeqlockRecord extends SharedRecord implements ReadMostly {
  private static final Struct HEADER = new Struct("SeqlockRecord");
  private static final int SEQUENCE = HEADER.field("sequence");

  /** So that every run and every check crosses the overflow. */
  private static final int FIRST_SEQUENCE = Integer.MAX_VALUE - 1;

  private final Sections sections;
  private final Words record;

  static SeqlockRecord create(Parts parts) {
    Struct struct = SharedWords.after(HEADER, parts.sections().words());
    return new SeqlockRecord(parts.memory().allocate(SharedWords.REGION, struct), parts.sections());
  }

  private SeqlockRecord(Address address, Sections sections) {
    super(address);
    this.sections = sections;
    record = new SharedWords(address.plus(HEADER.size() / Integer.BYTES));
    setPlain(SEQUENCE, FIRST_SEQUENCE);
  }

  @Override
  public int read(Backend backend) {
    for (int failures = 0; ; failures = Backoff.after(failures, backend)) {
      // Acquire: pairs with the release that ends a write.
      int begun = getAcquire(SEQUENCE);
      if (isEven(begun)) {
        int version = sections.read(backend, record);
        // Pairs with the writer's fence: whoever saw a new word now sees a new sequence (T1). A
        // volatile load would not do, since the loads of the words could sink below it.
        VarHandle.acquireFence();
        if (getOpaque(SEQUENCE) == begun) {
          return version;
        }
        backend.count(Event.READ_RETRIES);
      }
    }
  }

  @Override
  public int write(Backend backend) {
    int begun = lock(backend);
    // Pairs with the reader's fence: no new word may be seen before the odd sequence (T1).
    VarHandle.storeStoreFence();
    int version = sections.write(backend, record, record);
    // Release: pairs with a reader's first load, and with the next writer's CAS (T2).
    setRelease(SEQUENCE, begun + 2);
    return version;
  }

  /** Returns the even sequence that it replaced. */
  private int lock(Backend backend) {
    for (int failures = 0; ; failures = Backoff.after(failures, backend)) {
      // Opaque: only a guess for the CAS.
      int found = getOpaque(SEQUENCE);
      if (isEven(found)) {
        if (compareAndExchange(SEQUENCE, found, found + 1) == found) {
          return found;
        }
        backend.count(Event.CAS_RETRIES);
      }
    }
  }

  private static boolean isEven(int sequence) {
    return (sequence & 1) == 0;
  }
}
