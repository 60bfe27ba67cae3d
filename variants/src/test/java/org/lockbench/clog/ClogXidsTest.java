package org.lockbench.clog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lockbench.clog.ClogSettings.XIDS_PER_PAGE;
import static org.lockbench.lwlock.LwlockSubject.LWLOCK;

import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.lockbench.backend.Backends;
import org.lockbench.catalog.Catalog;
import org.lockbench.lwlock.LWLock;
import org.lockbench.shmem.SharedMemory;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ClogXidsTest {
  private static final Catalog CATALOG = Catalog.load();

  @Test
  void aTransactionThatStallsForAWholeDiskHoldsTheOthersBack() throws Exception {
    SharedMemory memory = SharedMemory.compact();
    Backends backends = new Backends(memory, 2, 1);
    LWLock.Factory lwlocks = CATALOG.variant(LWLOCK, "atomic").factory();
    ClogSettings settings = new ClogSettings(4, 4, XIDS_PER_PAGE, /* diskPages= */ 4, 0);
    int firstXid = XIDS_PER_PAGE;
    ClogXids xids = new ClogXids(memory, lwlocks, 2, 63, /* lookBack= */ 1, settings.diskPages());
    Clog clog = new ControlLockClog(memory, settings, lwlocks);
    clog.reset(firstXid);
    xids.reset(firstXid);
    int stalled = xids.begin(backends.get(0), clog);
    Runnable tenPages =
        () -> {
          while (xids.begin(backends.get(1), clog) < 10 * XIDS_PER_PAGE) {
            xids.end(backends.get(1));
          }
        };
    FutureTask<?> others = new FutureTask<>(tenPages, null);
    Thread runner = new Thread(others);
    runner.setDaemon(true);
    runner.start();
    while (!others.isDone() && runner.getState() != Thread.State.TIMED_WAITING) {
      Thread.sleep(1);
    }

    assertThat(others).isNotDone();
    assertThat(clog.status(backends.get(0), stalled - 1)).isEqualTo(XidStatus.COMMITTED);
    xids.end(backends.get(0));
    others.get();
    clog.checkAtRest();
  }
}
