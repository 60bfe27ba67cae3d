package org.lockbench.lwlock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lockbench.lwlock.LockMode.EXCLUSIVE;
import static org.lockbench.lwlock.LockMode.SHARED;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.backend.Proc;
import org.lockbench.shmem.SharedMemory;

class ReaderBiasedLWLockTest {
  private final SharedMemory memory = SharedMemory.compact();
  private final Backends backends = new Backends(memory, 2, 1);
  private final Backend reader = backends.get(0);
  private final Backend writer = backends.get(1);
  private final LWLock lock = new ReaderBiasedLWLock(memory.allocate("lock", LWLock.STRUCT));

  @AfterEach
  void nothingIsLeft() {
    lock.checkAtRest();
    backends.checkAtRest();
  }

  @Test
  void aMarkedReaderKeepsWritersOutAfterTheBiasHasGone() {
    lock.acquire(reader, SHARED);
    assertThat(reader.proc().readMark()).isNotEqualTo(Proc.NO_MARK);
    assertThat(lock.tryAcquire(writer, EXCLUSIVE)).isFalse();
    assertThat(lock.tryAcquire(writer, EXCLUSIVE)).isFalse();
    lock.release(reader, SHARED);
    assertThat(lock.tryAcquire(writer, EXCLUSIVE)).isTrue();
    lock.release(writer, EXCLUSIVE);
  }

  @Test
  void aWriteEndsTheBiasAndALongRunOfReadsRestoresIt() {
    lock.acquire(writer, EXCLUSIVE);
    lock.release(writer, EXCLUSIVE);
    for (int read = 0; read < 64; read++) {
      assertThat(readsByMark()).isFalse();
    }
    assertThat(readsByMark()).isTrue();
  }

  @Test
  void nestedReadsMayEndInEitherOrder() {
    LWLock other = new ReaderBiasedLWLock(memory.allocate("other", LWLock.STRUCT));
    lock.acquire(reader, SHARED);
    other.acquire(reader, SHARED);
    lock.release(reader, SHARED);
    assertThat(other.tryAcquire(writer, EXCLUSIVE)).isFalse();
    other.release(reader, SHARED);
    other.checkAtRest();
  }

  private boolean readsByMark() {
    lock.acquire(reader, SHARED);
    boolean marked = reader.proc().readMark() != Proc.NO_MARK;
    lock.release(reader, SHARED);
    return marked;
  }
}
