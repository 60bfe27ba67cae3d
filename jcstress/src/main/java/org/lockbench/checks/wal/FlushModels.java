package org.lockbench.checks.wal;

import static org.lockbench.checks.wal.TinyWal.RING;
import static org.lockbench.checks.wal.TinyWal.SHORT;
import static org.lockbench.shmem.InvariantViolation.require;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import org.lockbench.backend.Backend;
import org.lockbench.backend.Event;
import org.lockbench.checks.Model;

/** Model checks of the WAL flush. A waiter that is never woken hangs its thread (F4). */
final class FlushModels {
  private static final String EARLY = "a flush returned before its record was synced";

  private FlushModels() {}

  /** Three backends commit. The third record needs the first one's buffer. */
  static final class Commits extends Model {
    private final TinyFlush flush = new TinyFlush(memory, 3);

    @Override
    protected void first(Backend backend) {
      require("F1", flush.commit(backend), EARLY);
      flush.checkKnowledge(backend);
    }

    @Override
    protected void second(Backend backend) {
      first(backend);
    }

    @Override
    protected void third(Backend backend) {
      strayPost(1);
      first(backend);
    }

    @Override
    protected void check() {
      flush.log.checkAtRest(3);
    }
  }

  /** One backend flushes a full ring, while two inserters want WALWriteLock to make room. */
  static final class FullRing extends Model {
    private final TinyFlush flush = new TinyFlush(memory, 3);

    FullRing() {
      flush.log.insert(backend(2), RING);
    }

    @Override
    protected void first(Backend backend) {
      flush.log.insert(backend, SHORT);
      flush.checkKnowledge(backend);
    }

    @Override
    protected void second(Backend backend) {
      first(backend);
    }

    @Override
    protected void third(Backend backend) {
      require("F1", flush.flush(backend, RING), EARLY);
    }

    @Override
    protected void check() {
      flush.log.checkAtRest(3);
    }
  }

  /**
   * Two backends flush the same record, and need one sync even if the log grows meanwhile. A third
   * keeps taking the lock as an inserter would, and serves neither.
   */
  static final class MixedQueue extends Model {
    private final TinyFlush flush = new TinyFlush(memory, 3);
    private final int end = flush.log.insert(backend(0), SHORT);

    @Override
    protected void first(Backend backend) {
      second(backend);
      flush.log.insert(backend, SHORT);
    }

    @Override
    protected void second(Backend backend) {
      require("F1", flush.flush(backend, end), EARLY);
      flush.checkKnowledge(backend);
    }

    @Override
    protected void third(Backend backend) {
      flush.log.writeFinished(backend, end);
      flush.log.writeFinished(backend, end);
    }

    @Override
    protected void check() {
      flush.log.checkAtRest(2);
      requireEqual("F5", "the number of syncs", backends.sum(each -> each.total(Event.SYNCS)), 1);
    }
  }
}
