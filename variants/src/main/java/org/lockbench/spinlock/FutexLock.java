package org.lockbench.spinlock;

import static org.lockbench.backend.Backend.NONE;

import org.lockbench.backend.Backend;
import org.lockbench.backend.internal.ProcList;
import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/** Drepper's three-state mutex. A spinlocked queue stands in for the kernel's half of the futex. */
final class FutexLock extends SharedRecord implements Mutex {
  private static final Struct STRUCT = new Struct("futex");
  private static final int STATE = STRUCT.field("state");

  private static final Struct BUCKET = new Struct("futex_hash_bucket");
  private static final int BUCKET_LOCK = BUCKET.field("lock");
  private static final int SLEEPERS = BUCKET.field("chain", 2 * Integer.BYTES);

  private static final int FREE = 0;
  private static final int HELD = 1;
  private static final int CONTENDED = 2;

  private final SpinLock bucketLock;
  private final ProcList sleepers;

  FutexLock(SharedMemory memory) {
    super(memory.allocate("spinlock", STRUCT));
    Address bucket = memory.allocate("futex bucket", BUCKET);
    bucketLock = new TtasSpinLock(bucket.plus(BUCKET_LOCK));
    sleepers = new ProcList(bucket.plus(SLEEPERS));
  }

  @Override
  public int withLock(Backend backend, CriticalSection section) {
    if (compareAndExchange(STATE, FREE, HELD) != FREE) {
      // Whoever has waited takes the lock as contended, since others may still be asleep.
      while (getAndSet(STATE, CONTENDED) != FREE) {
        futexWait(backend);
      }
    }
    int result = section.run(backend);
    if (getAndSet(STATE, FREE) == CONTENDED) {
      futexWake(backend);
    }
    return result;
  }

  private void futexWait(Backend backend) {
    bucketLock.acquire(backend);
    // Opaque: a release that has already looked for sleepers came first at the bucket's lock.
    if (getOpaque(STATE) != CONTENDED) {
      bucketLock.release();
      return;
    }
    backend.proc().startWaiting(/* exclusive= */ true);
    sleepers.pushTail(backend);
    bucketLock.release();
    backend.repostAbsorbed(ProcList.sleep(backend));
  }

  private void futexWake(Backend backend) {
    bucketLock.acquire(backend);
    int first = sleepers.head();
    if (first != NONE) {
      sleepers.unlink(backend.peer(first));
    }
    bucketLock.release();
    ProcList.signal(backend, first);
  }
}
