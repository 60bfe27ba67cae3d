package org.lockbench.checks.wal;

import static org.lockbench.checks.wal.TinyWal.PAGE;
import static org.lockbench.checks.wal.TinyWal.RING;
import static org.lockbench.checks.wal.TinyWal.SHORT;
import static org.lockbench.shmem.InvariantViolation.require;

import org.lockbench.backend.Backend;
import org.lockbench.checks.Model;

/** Model checks of WAL insertion. The disk holds every page that is written to W1, W2 and W4. */
final class WalModels {
  private static final String FELL = "the result of a wait for insertions fell";

  private WalModels() {}

  /** Records share pages, span them and outgrow the ring, so that inserters must write. */
  static final class Laps extends Model {
    private final TinyWal log = new TinyWal(memory, 3);

    @Override
    protected void first(Backend backend) {
      log.insert(backend, SHORT);
      log.insert(backend, SHORT);
    }

    @Override
    protected void second(Backend backend) {
      log.insert(backend, RING + Long.BYTES);
    }

    @Override
    protected void third(Backend backend) {
      strayPost(1);
      log.insert(backend, SHORT);
    }

    @Override
    protected void check() {
      log.checkAtRest(4);
    }
  }

  /** Two backends write all that their waits call finished, while a third is still copying. */
  static final class Finished extends Model {
    private final TinyWal log = new TinyWal(memory, 3);

    @Override
    protected void first(Backend backend) {
      log.writeFinished(backend, log.insert(backend, SHORT));
    }

    @Override
    protected void second(Backend backend) {
      log.insert(backend, PAGE + Long.BYTES);
    }

    @Override
    protected void third(Backend backend) {
      first(backend);
    }

    @Override
    protected void check() {
      log.checkAtRest(3);
    }
  }

  /**
   * Two records begin on a page that has no buffer yet. A third backend waits for all that is
   * reserved, and then for less. A delaying leader that got less the second time could deadlock.
   */
  static final class Rising extends Model {

    private final TinyWal log = new TinyWal(memory, 3);

    Rising() {
      log.insert(backend(2), RING);
    }

    @Override
    protected void first(Backend backend) {
      log.insert(backend, SHORT);
    }

    @Override
    protected void second(Backend backend) {
      first(backend);
    }

    @Override
    protected void third(Backend backend) {
      long first = log.wal.awaitInserted(backend, log.start + 2 * RING) - log.start;
      require("W5", first <= RING + 2 * SHORT, "a wait went past what was reserved");
      require("W3", log.awaitInserted(backend, RING) >= first, FELL);
    }

    @Override
    protected void check() {
      log.checkAtRest(3);
    }
  }

  /** Waits with different results end together, and the lower must not replace the higher. */
  static final class Remembered extends Model {
    private final TinyWal log = new TinyWal(memory, 3);
    private final int end = log.insert(backend(0), SHORT);

    @Override
    protected void first(Backend backend) {
      int finished = log.awaitInserted(backend, log.insert(backend, SHORT));
      require("W3", log.awaitInserted(backend, end) >= finished, FELL);
    }

    @Override
    protected void second(Backend backend) {
      log.awaitInserted(backend, end);
    }

    @Override
    protected void third(Backend backend) {
      second(backend);
    }

    @Override
    protected void check() {
      log.checkAtRest(2);
      require("W3", log.awaitInserted(backend(0), end) == 2 * SHORT, FELL);
    }
  }
}
