package org.lockbench.checks.clog;

import static org.lockbench.checks.clog.TinyClog.xidAt;
import static org.lockbench.clog.XidStatus.ABORTED;
import static org.lockbench.clog.XidStatus.COMMITTED;

import org.lockbench.backend.Backend;
import org.lockbench.checks.Fixture;
import org.lockbench.checks.Model;

/**
 * A newcomer finds a head with its own page. Before its CAS that head finishes, and a new one comes
 * for another page. Gates stage this much, and the search explores what follows.
 */
abstract class HeadChanges extends Model {
  private final InjectionPoints points = new InjectionPoints();
  private final Gate firstHead = new Gate();
  private final Gate compared = new Gate();
  final Gate secondHead = new Gate();
  final TinyClog clog = TinyClog.staged(memory, backends, points);

  /** The same backend is head again, so the CAS succeeds and the group spans pages and banks. */
  static final class SameBackend extends HeadChanges {
    @Override
    protected void first(Backend backend) {
      leadFirstGroup(backend);
      // Evicts the newcomer's page from its bank, so that the leader must read it in again.
      clog.verify(backend, xidAt(2, 0));
      leadSecondGroup(backend);
    }

    @Override
    protected void third(Backend backend) {
      secondHead.await();
      clog.verify(backend, xidAt(1, 1));
      clog.verify(backend, xidAt(2, 1));
    }
  }

  /** Another backend is head, so the CAS fails, and the newcomer leaves with a link to reset. */
  static final class OtherBackend extends HeadChanges {
    private final Gate firstGroupDone = new Gate();

    @Override
    protected void first(Backend backend) {
      leadFirstGroup(backend);
      firstGroupDone.open();
    }

    @Override
    protected void third(Backend backend) {
      firstGroupDone.await();
      leadSecondGroup(backend);
    }
  }

  final void leadFirstGroup(Backend backend) {
    points.beforeNextAcquire(
        () -> {
          firstHead.open();
          compared.await();
        });
    clog.write(backend, xidAt(0, 3), COMMITTED);
  }

  final void leadSecondGroup(Backend backend) {
    points.beforeNextAcquire(secondHead::open);
    clog.write(backend, xidAt(1, 0), COMMITTED);
  }

  @Override
  protected final void second(Backend backend) {
    firstHead.await();
    points.afterNextComparison(
        () -> {
          compared.open();
          secondHead.await();
        });
    clog.write(backend, xidAt(0, 4), ABORTED);
  }

  @Override
  protected final void check() {
    clog.checkAtRest();
  }

  /** A latch on a semaphore of its own, which both checkers model exactly. */
  static final class Gate extends Fixture {
    Gate() {
      super(1);
    }

    void open() {
      backend(0).postSemaphore();
    }

    void await() {
      backend(0).awaitSemaphore();
      open();
    }
  }
}
