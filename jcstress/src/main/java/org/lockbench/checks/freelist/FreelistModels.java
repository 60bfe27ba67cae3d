package org.lockbench.checks.freelist;

import static org.lockbench.hash.FreelistSubject.FREELIST;
import static org.lockbench.shmem.InvariantViolation.require;

import java.util.Map;
import org.lockbench.backend.Backend;
import org.lockbench.checks.Model;
import org.lockbench.checks.UnderTest;
import org.lockbench.lock.LockManager;

/** Model checks of the freelists, alone and under the lock manager. */
final class FreelistModels {
  private FreelistModels() {}

  /** Seven keys compete for four elements, so that lists run dry, borrow and spill. */
  static final class Churn extends Model {
    private final TinyTable table;

    Churn(int homeStride) {
      table = new TinyTable(memory, backends, /* capacity= */ 4, /* cacheSize= */ 1, homeStride);
    }

    @Override
    protected void first(Backend backend) {
      table.churn(backend, 3);
    }

    @Override
    protected void second(Backend backend) {
      table.churn(backend, 2);
    }

    @Override
    protected void third(Backend backend) {
      table.churn(backend, 2);
    }

    @Override
    protected void check() {
      table.checkAtRest(backend(1));
    }
  }

  /** Three backends want the last three elements. Nobody gives one back, so no circuit may fail. */
  static final class LastElements extends Model {
    private final TinyTable table =
        new TinyTable(memory, backends, /* capacity= */ 3, /* cacheSize= */ 4);

    @Override
    protected void first(Backend backend) {
      boolean found = table.enter(backend, 0);
      require("H4", found || table.mayStrand(), "an element stayed free, yet was not found");
    }

    @Override
    protected void second(Backend backend) {
      first(backend);
    }

    @Override
    protected void third(Backend backend) {
      first(backend);
    }

    @Override
    protected void check() {
      table.checkAtRest(backend(1));
    }
  }

  /** One backend makes a LOCK that another frees, while a third keeps its own. */
  static final class Transactions extends Model {
    private static final int ROOM = 32;

    private final LockManager locks =
        new LockManager(
            memory,
            ROOM,
            ROOM,
            UnderTest.factory(FREELIST),
            TinyTable.settings(backends, /* partitions= */ 2, /* cacheSize= */ 1));

    @Override
    protected void first(Backend backend) {
      locks.acquire(backend, 0);
      locks.releaseAll(backend);
    }

    @Override
    protected void second(Backend backend) {
      locks.acquire(backend, 2);
      locks.acquire(backend, 1);
      locks.acquire(backend, 0);
      locks.releaseAll(backend);
    }

    @Override
    protected void third(Backend backend) {
      locks.acquire(backend, 2);
    }

    @Override
    protected void check() {
      require("K1", locks.checkAtRest().equals(Map.of(2L, 1)), "the wrong locks are left");
    }
  }
}
