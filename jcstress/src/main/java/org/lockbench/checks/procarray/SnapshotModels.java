package org.lockbench.checks.procarray;

import static org.lockbench.shmem.InvariantViolation.requireEqual;

import org.lockbench.backend.Backend;
import org.lockbench.checks.Model;

/** Model checks of snapshots against assignments, ends, horizons and connections. */
final class SnapshotModels {
  private SnapshotModels() {}

  private abstract static class WithHistory extends Model {
    final History history = new History(memory, TinyProcArray.of(memory, backends));

    @Override
    protected final void check() {
      history.finish(backend(0));
    }
  }

  /** The second transaction may see the first end. Then nobody may see the second end alone. */
  static final class CommitOrder extends WithHistory {
    CommitOrder() {
      history.assignXid(backend(0));
      history.assignSubxid(backend(0));
      history.assignXid(backend(1));
      // A later xid has ended, so both lie below xmax and only the scan can tell.
      history.commit(backend(2));
    }

    @Override
    protected void first(Backend backend) {
      history.end(backend);
    }

    @Override
    protected void second(Backend backend) {
      history.runStatement(backend);
      history.end(backend);
    }

    @Override
    protected void third(Backend backend) {
      strayPost(1);
      history.runStatement(backend);
      history.runStatement(backend);
    }
  }

  /** Xids and subxids that are still running, while a later xid ends and lifts xmax past them. */
  static final class Assignment extends WithHistory {
    @Override
    protected void first(Backend backend) {
      history.assignXid(backend);
      history.assignSubxid(backend);
    }

    @Override
    protected void second(Backend backend) {
      history.commit(backend);
      history.runStatement(backend);
    }

    @Override
    protected void third(Backend backend) {
      history.runStatement(backend);
    }
  }

  /** A new subxid takes the place of an aborted one, which no snapshot may copy any more. */
  static final class Savepoint extends WithHistory {
    Savepoint() {
      history.assignXid(backend(0));
      history.assignSubxid(backend(0));
      history.rollBack(backend(0));
    }

    @Override
    protected void first(Backend backend) {
      history.assignSubxid(backend);
    }

    @Override
    protected void second(Backend backend) {
      history.runStatement(backend);
    }

    @Override
    protected void third(Backend backend) {
      history.runStatement(backend);
    }
  }

  /** Snapshots that could be reused, while a savepoint rolls back and the horizon moves on. */
  static final class Horizon extends WithHistory {
    Horizon() {
      history.assignXid(backend(0));
      history.assignXid(backend(1));
      history.assignSubxid(backend(1));
      history.runStatement(backend(1));
      history.runStatement(backend(2));
    }

    @Override
    protected void first(Backend backend) {
      history.end(backend);
      history.computeHorizon(backend);
    }

    @Override
    protected void second(Backend backend) {
      history.rollBack(backend);
      history.runStatement(backend);
    }

    @Override
    protected void third(Backend backend) {
      history.runStatement(backend);
    }
  }

  /** The first backend leaves and returns, which moves the others' entries as they publish. */
  static final class Reconnect extends WithHistory {
    Reconnect() {
      history.assignXid(backend(2));
    }

    @Override
    protected void first(Backend backend) {
      history.reconnect(backend);
    }

    @Override
    protected void second(Backend backend) {
      history.commit(backend);
      history.runStatement(backend);
    }

    @Override
    protected void third(Backend backend) {
      history.assignSubxid(backend);
    }
  }

  /** Two backends leave and return at once, from the middle and the end of the array. */
  static final class TwoReconnects extends WithHistory {
    @Override
    protected void first(Backend backend) {
      history.commit(backend);
      history.runStatement(backend);
    }

    @Override
    protected void second(Backend backend) {
      history.reconnect(backend);
      history.assignXid(backend);
    }

    @Override
    protected void third(Backend backend) {
      history.reconnect(backend);
      history.commit(backend);
    }
  }

  /** A leader with up to two followers, stray posts, and a member that comes straight back. */
  static final class Group extends Model {
    private final int[] clearings = new int[3];
    private final History history =
        new History(
            memory, TinyProcArray.of(memory, backends, TinyProcArray.busyEnding(clearings)));

    Group() {
      for (int slot = 0; slot < backends.count(); slot++) {
        history.assignXid(backend(slot));
      }
      strayPost(0);
    }

    @Override
    protected void first(Backend backend) {
      end(backend, 1);
      history.assignXid(backend);
      end(backend, 2);
    }

    @Override
    protected void second(Backend backend) {
      end(backend, 1);
      strayPost(2);
    }

    @Override
    protected void third(Backend backend) {
      end(backend, 1);
      history.runStatement(backend);
    }

    private void end(Backend backend, int endsSoFar) {
      history.end(backend);
      requireEqual("G1", "a backend's count of clearings", clearings[backend.slot()], endsSoFar);
    }

    @Override
    protected void check() {
      history.finish(backend(0));
      requireEqual("G1", "the number of clearings", clearings[0] + clearings[1] + clearings[2], 4);
    }
  }
}
