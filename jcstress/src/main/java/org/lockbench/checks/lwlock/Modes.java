package org.lockbench.checks.lwlock;

import static org.lockbench.lwlock.LockMode.EXCLUSIVE;
import static org.lockbench.lwlock.LockMode.SHARED;
import static org.lockbench.shmem.InvariantViolation.require;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.lockbench.backend.Proc;
import org.lockbench.checks.Fixture;
import org.lockbench.lwlock.LWLock;
import org.lockbench.lwlock.LockMode;

/** Readers overlap, and no other pair does (L1). A lock that never shared would pass the rest. */
final class Modes extends Fixture {
  /** Enough for a lock that adapts to its callers to do so. */
  private static final int ATTEMPTS = 200;

  private final LWLock lock = new Guarded(memory).lock;

  private Modes() {
    super(2);
  }

  static void check() {
    for (LockMode held : List.of(SHARED, EXCLUSIVE)) {
      for (LockMode wanted : List.of(SHARED, EXCLUSIVE)) {
        new Modes().check(held, wanted);
      }
    }
  }

  /** A reader under the bias holds the lock by its mark alone, which is that variant's point. */
  static void checkBias() {
    Modes modes = new Modes();
    modes.lock.acquire(modes.backend(0), SHARED);
    boolean marked = modes.backend(0).proc().readMark() != Proc.NO_MARK;
    require("L1", marked, "a reader of a biased lock took a real hold");
  }

  private void check(LockMode held, LockMode wanted) {
    require("L1", lock.tryAcquire(backend(0), held), "a free lock refused " + held);
    // On another thread, since a JDK lock would let this one in again.
    boolean granted =
        CompletableFuture.supplyAsync(() -> keepTrying(wanted), task -> new Thread(task).start())
            .join();
    require(
        "L1",
        granted == (held == SHARED && wanted == SHARED),
        wanted + " was " + (granted ? "granted" : "refused") + " beside " + held);
    lock.release(backend(0), held);
    lock.checkAtRest();
    checkBackendsAtRest();
  }

  private boolean keepTrying(LockMode mode) {
    return IntStream.range(0, ATTEMPTS).anyMatch(attempt -> tryAndRelease(mode));
  }

  private boolean tryAndRelease(LockMode mode) {
    boolean granted = lock.tryAcquire(backend(1), mode);
    if (granted) {
      lock.release(backend(1), mode);
    }
    return granted;
  }
}
