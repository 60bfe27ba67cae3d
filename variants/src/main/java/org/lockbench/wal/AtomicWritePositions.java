package org.lockbench.wal;

import static org.lockbench.wal.Positions.pack;
import static org.lockbench.wal.Positions.unpack;

import org.lockbench.backend.Backend;
import org.lockbench.backend.Event;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.Struct;

/**
 * 17: the results are atomics, which need no {@code info_lck} (ee1cbe80), and a third tells how far
 * insertions are finished (f3ff7bf8). The holder of WALWriteLock still reads the whole positions.
 */
final class AtomicWritePositions extends WritePositions {
  private static final Struct ATOMIC_STRUCT = STRUCT.extend("XLogCtl (17)");
  private static final int INSERTED = ATOMIC_STRUCT.field("logInsertResult", Long.BYTES);
  private static final int WRITTEN = ATOMIC_STRUCT.field("logWriteResult", Long.BYTES);
  private static final int FLUSHED = ATOMIC_STRUCT.field("logFlushResult", Long.BYTES);

  private static final long NO_REQUEST = 0;

  AtomicWritePositions(SharedMemory memory, WalSettings settings) {
    super(memory.allocate("XLogCtl", ATOMIC_STRUCT), settings);
    // Plain: no backend has seen the log yet.
    setPlain(INSERTED, pack(settings.start()));
    setPlain(WRITTEN, pack(settings.start()));
    setPlain(FLUSHED, pack(settings.start()));
  }

  @Override
  void request(Backend backend, long upto) {
    exchangeRequest(backend, upto);
    refresh(backend, upto);
  }

  @Override
  long refreshTarget(Backend backend, long target) {
    refresh(backend, target);
    return knownFlushed.get(backend) >= target
        ? target
        : Math.max(target, exchangeRequest(backend, NO_REQUEST));
  }

  /**
   * Acquire: pairs with {@link #publish}. Flush comes first, so that it never passes Write (W5).
   */
  private void refresh(Backend backend, long near) {
    knownFlushed.set(backend, unpack(getAcquire(FLUSHED), near));
    knownWritten.set(backend, unpack(getAcquire(WRITTEN), near));
  }

  /** Release: pairs with {@link #refresh}, whose caller may recycle a page or end a commit. */
  @Override
  void publish(Backend backend) {
    super.publish(backend);
    setRelease(WRITTEN, pack(knownWritten.get(backend)));
    setRelease(FLUSHED, pack(knownFlushed.get(backend)));
  }

  /** {@code pg_atomic_read_membarrier_u64}, which is an addition of 0. */
  long inserted(long near) {
    return unpack(getAndAdd(INSERTED, 0), near);
  }

  /** Raises the result from {@code seen}, and returns it: another backend's may be higher. */
  long raiseInserted(Backend backend, long seen, long finished) {
    long current = seen;
    while (current < finished) {
      int found = compareAndExchange(INSERTED, pack(current), pack(finished));
      if (found == pack(current)) {
        return finished;
      }
      backend.count(Event.CAS_RETRIES);
      current = Positions.unpackAfter(found, current);
    }
    return current;
  }
}
