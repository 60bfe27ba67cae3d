package org.lockbench.wal;

import static org.lockbench.lwlock.LockMode.EXCLUSIVE;

import java.util.function.Function;
import org.lockbench.backend.Backend;
import org.lockbench.lwlock.LWLock;
import org.lockbench.lwlock.LockVariable;
import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.Struct;

/**
 * 9.4 (9a20a9b2, 68a2e52b): only the reservation is serial, and backends copy side by side.
 *
 * <p>An inserter locks before it reserves. So whoever reads the reserved position under the
 * spinlock then sees the hold of everyone who has yet to copy below it (W3).
 */
sealed class InsertLocksWal implements Wal permits AtomicProgressWal {
  private final WalWriter writer;
  private final WalBuffers buffers;
  private final InsertPosition position;
  private final InsertLocks insertLocks;
  private final LWLock mappingLock;
  private final InitializedUpTo initialized;
  private final PrivatePositions lastPage;

  InsertLocksWal(SharedMemory memory, WalSettings settings, LWLock.Factory lwlocks) {
    this(memory, settings, lwlocks, new WritePositions(memory, settings), LockVariable::guarded);
  }

  InsertLocksWal(
      SharedMemory memory,
      WalSettings settings,
      LWLock.Factory lwlocks,
      WritePositions positions,
      Function<Address, LockVariable> variables) {
    writer = new WalWriter(memory, settings, lwlocks, positions);
    buffers = writer.buffers();
    position = new InsertPosition(memory, settings);
    insertLocks = new InsertLocks(memory, settings, lwlocks, variables);
    mappingLock = lwlocks.allocate(memory, "WALBufMappingLock");
    initialized = new InitializedUpTo(memory, settings.start());
    lastPage = new PrivatePositions(settings.backends());
  }

  @Override
  public final long insert(Backend backend, int length) {
    WalRecord record = buffers.assemble(backend, length);
    insertLocks.acquire(backend);
    position.lock.acquire(backend);
    position.reserve(record);
    position.lock.release();
    record.finishChecksum();
    for (long at = record.start(); at < record.end(); at = buffers.copy(record, at)) {
      findPage(backend, at);
    }
    insertLocks.release(backend);
    if (buffers.pageStart(record.end()) > record.start()) {
      writer.request(backend, record.end());
    }
    return record.end();
  }

  /** {@code GetXLogBuffer}. The page cannot leave its buffer while this copy is unfinished. */
  private void findPage(Backend backend, long at) {
    long page = buffers.pageStart(at);
    if (page != lastPage.get(backend) && !buffers.holds(at)) {
      // First, because this backend may soon wait for insertions, its own among them.
      insertLocks.publish(backend, at);
      advanceBuffers(backend, at);
    }
    lastPage.set(backend, page);
  }

  /** {@code AdvanceXLInsertBuffer}. */
  private void advanceBuffers(Backend backend, long at) {
    mappingLock.acquire(backend, EXCLUSIVE);
    for (long next = initialized.get(); next <= at; next = initialized.get()) {
      long oldPageEnd = buffers.oldPageEnd(next);
      if (!writer.knowsWritten(backend, oldPageEnd)) {
        writer.request(backend, oldPageEnd);
      }
      if (writer.knowsWritten(backend, oldPageEnd)) {
        buffers.initialize(next);
        initialized.set(buffers.pageEnd(next));
      } else {
        // Those for whom it waits may need this lock.
        mappingLock.release(backend, EXCLUSIVE);
        awaitInserted(backend, oldPageEnd);
        writer.writeOut(backend, oldPageEnd);
        mappingLock.acquire(backend, EXCLUSIVE);
      }
    }
    mappingLock.release(backend, EXCLUSIVE);
  }

  /** {@code WaitXLogInsertionsToFinish}. It waits for no more than is reserved. */
  @Override
  public long awaitInserted(Backend backend, long upto) {
    position.lock.acquire(backend);
    long reserved = position.current();
    position.lock.release();
    return insertLocks.awaitHolders(backend, Math.min(upto, reserved), reserved);
  }

  @Override
  public final WalWriter writer() {
    return writer;
  }

  @Override
  public final void checkAtRest() {
    position.checkAtRest(buffers);
    insertLocks.checkAtRest();
    mappingLock.checkAtRest();
  }

  /** The end of the newest page in the ring. WALBufMappingLock guards it. */
  private static final class InitializedUpTo extends PositionRecord {
    private static final Struct STRUCT = new Struct("XLogRecPtr");
    private static final int END = STRUCT.field("end", Long.BYTES);

    InitializedUpTo(SharedMemory memory, long start) {
      super(memory.allocate("InitializedUpTo", STRUCT));
      set(start);
    }

    long get() {
      return getPosition(END);
    }

    void set(long end) {
      setPosition(END, end);
    }
  }
}
