package org.lockbench.profile;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WaitSiteTest {
  private static final String ASLEEP =
      ";org.lockbench.backend.Backend.awaitSemaphore;java.util.concurrent.locks.LockSupport.park"
          + ";jdk.internal.misc.Unsafe.park;libc.so.6;futex_wait_[k]";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ~clog.Slru.fetchShared;~lwlock.AtomicLWLock.lock       | CLOG, in Slru.fetchShared
          ~procarray.ProcArray.assign;~lwlock.JdkLWLock.acquire  | XidGen, in ProcArray.assign
          ~procarray.BatchedEnding.end;~group.GroupList.follow   | ProcArray, in BatchedEnding.end
          ~buffer.IoTurns$Locks.begin;~lwlock.WaitQueue.sleep    | BufferIO, in IoTurns$Locks.begin
          ~lwlock.LwlockWorkload.read;~lwlock.WaitQueue.sleep    | LWLock, in LwlockWorkload.read
          ~spinlock.SpinlockWorkload.operate;com.acme.Turn.await | a lock, in Turn.await
          unknown_Java                                           | unknown, since the stack was cut short
          """)
  void aWaitIsNamedByWhoeverAskedForTheLock(String stack, String name) {
    List<String> frames = List.of((stack.replace("~", "org.lockbench.") + ASLEEP).split(";", -1));
    assertThat(WaitSite.of(frames)).isEqualTo(name);
  }

  /** A renaming would otherwise lose a name in silence. */
  @Test
  void everyTakerExists() throws ClassNotFoundException {
    for (String taker : WaitSite.FAMILIES.keySet()) {
      int dot = taker.lastIndexOf('.');
      if (Character.isUpperCase(taker.charAt(dot + 1))) {
        assertThat(Class.forName(taker)).isNotNull();
      } else {
        assertThat(Class.forName(taker.substring(0, dot)))
            .hasDeclaredMethods(taker.substring(dot + 1));
      }
    }
  }
}
