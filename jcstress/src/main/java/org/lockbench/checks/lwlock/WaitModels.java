package org.lockbench.checks.lwlock;

import static org.lockbench.lwlock.LockMode.EXCLUSIVE;
import static org.lockbench.lwlock.LockVariable.FREE;
import static org.lockbench.lwlock.LockVariable.UNKNOWN;
import static org.lockbench.shmem.InvariantViolation.require;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import java.util.List;
import org.lockbench.backend.Backend;
import org.lockbench.checks.Model;
import org.lockbench.checks.SharedInt;
import org.lockbench.lwlock.LWLock;
import org.lockbench.lwlock.LockMode;
import org.lockbench.lwlock.LockVariable;
import org.lockbench.shmem.Address;

/** Model checks of the waits that do not take the lock. A waiter that is never woken hangs. */
final class WaitModels {
  private WaitModels() {}

  /** The three ways to keep a lock's variable. */
  enum Keeping {
    GUARDED,
    ATOMIC_VARIABLE,
    /** By the interface's defaults, as for a plug-in. */
    POLLED
  }

  /** A backend that may leave without the lock must strand neither a writer nor a reader. */
  static final class OrWait extends Model {
    private final Guarded guarded = new Guarded(memory);
    private boolean acquired;

    @Override
    protected void first(Backend backend) {
      guarded.write(backend);
      guarded.read(backend);
    }

    @Override
    protected void second(Backend backend) {
      acquired = guarded.lock.acquireOrWait(backend);
      if (acquired) {
        guarded.writeLocked();
        guarded.lock.release(backend, EXCLUSIVE);
      }
    }

    @Override
    protected void third(Backend backend) {
      strayPost(1);
      guarded.write(backend);
    }

    @Override
    protected void check() {
      guarded.checkAtRest(acquired ? 3 : 2);
      require("L4", guarded.lock.acquireOrWait(backend(0)), "a free lock was not taken");
      guarded.lock.release(backend(0), EXCLUSIVE);
    }
  }

  /** The fourth to sixth backends lend their semaphores, which no lock uses, to the script. */
  private abstract static class WithVariable extends Model {
    static final int PROGRESS = 1;

    final Guarded guarded = new Guarded(memory);
    final LWLock lock;
    final LockVariable variable;

    WithVariable(Keeping keeping) {
      super(6);
      lock = keeping == Keeping.POLLED ? new WithDefaults(guarded.lock) : guarded.lock;
      Address word = memory.allocate("variable", LockVariable.STRUCT);
      variable =
          keeping == Keeping.ATOMIC_VARIABLE
              ? LockVariable.atomic(word)
              : LockVariable.guarded(word);
    }

    final void cue(int slot) {
      backend(slot + 3).postSemaphore();
    }

    final void awaitCue(Backend backend) {
      backend(backend.slot() + 3).awaitSemaphore();
    }

    @Override
    protected void check() {
      lock.checkAtRest();
    }
  }

  /** The holder stays until two waiters have seen its progress, and they read what it has done. */
  static final class Progress extends WithVariable {
    private final SharedInt early = new SharedInt(memory, "written before the update");
    private final SharedInt late = new SharedInt(memory, "written before the release");

    Progress(Keeping keeping) {
      super(keeping);
    }

    @Override
    protected void first(Backend backend) {
      require("L5", lock.acquireWithVariable(backend, variable), "a free lock claimed a wait");
      cue(1);
      cue(2);
      early.set(1);
      lock.updateVariable(backend, variable, PROGRESS);
      awaitCue(backend);
      awaitCue(backend);
      late.set(1);
      lock.releaseWithVariable(backend, variable);
    }

    @Override
    protected void second(Backend backend) {
      awaitCue(backend);
      requireEqual("L5", "the value", lock.waitForVariable(backend, variable, UNKNOWN), PROGRESS);
      requireEqual("L5", "what came before the update", early.get(), 1);
      cue(0);
      int seen = lock.waitForVariable(backend, variable, PROGRESS);
      // A holder clears the value on its way out.
      if (seen == UNKNOWN) {
        seen = lock.waitForVariable(backend, variable, UNKNOWN);
      }
      requireEqual("L5", "the last result", seen, FREE);
      requireEqual("L5", "what came before the release", late.get(), 1);
    }

    @Override
    protected void third(Backend backend) {
      strayPost(1);
      second(backend);
    }
  }

  /** Once a holder has left, nobody may see its value, least of all while the next one enters. */
  static final class Handover extends WithVariable {
    Handover(Keeping keeping) {
      super(keeping);
    }

    @Override
    protected void first(Backend backend) {
      lock.acquireWithVariable(backend, variable);
      cue(1);
      lock.updateVariable(backend, variable, PROGRESS);
      lock.releaseWithVariable(backend, variable);
      cue(2);
    }

    @Override
    protected void second(Backend backend) {
      awaitCue(backend);
      lock.acquireWithVariable(backend, variable);
      lock.updateVariable(backend, variable, PROGRESS + 1);
      lock.releaseWithVariable(backend, variable);
    }

    @Override
    protected void third(Backend backend) {
      awaitCue(backend);
      int seen = lock.waitForVariable(backend, variable, UNKNOWN);
      require("L5", seen != PROGRESS, "a waiter saw the previous holder's value");
    }
  }

  /**
   * A holder overtakes the locker that it has just woken, and leaves again. That locker then keeps
   * the lock until the waiter returns, as a checkpoint would, so only the release can wake it.
   */
  static final class Overtaken extends WithVariable {
    Overtaken() {
      super(Keeping.GUARDED);
    }

    @Override
    protected void first(Backend backend) {
      lock.acquireWithVariable(backend, variable);
      cue(1);
      lock.releaseWithVariable(backend, variable);
      cue(2);
      lock.acquireWithVariable(backend, variable);
      lock.updateVariable(backend, variable, PROGRESS);
      lock.releaseWithVariable(backend, variable);
    }

    @Override
    protected void second(Backend backend) {
      awaitCue(backend);
      lock.acquireWithVariable(backend, variable);
      awaitCue(backend);
      lock.releaseWithVariable(backend, variable);
    }

    @Override
    protected void third(Backend backend) {
      awaitCue(backend);
      lock.waitForVariable(backend, variable, PROGRESS);
      cue(1);
    }
  }

  /** Holders follow one another closely, so a woken waiter may find the old value again. */
  static final class Succession extends WithVariable {
    private int writes = 3;

    Succession(Keeping keeping) {
      super(keeping);
    }

    @Override
    protected void first(Backend backend) {
      second(backend);
      second(backend);
    }

    @Override
    protected void second(Backend backend) {
      lock.acquireWithVariable(backend, variable);
      int value = guarded.writeLocked();
      lock.updateVariable(backend, variable, value);
      requireEqual(
          "L5", "a holder's value", lock.waitForVariable(backend, variable, UNKNOWN), value);
      lock.releaseWithVariable(backend, variable);
    }

    @Override
    protected void third(Backend backend) {
      for (int old : List.of(UNKNOWN, 1)) {
        require("L5", lock.waitForVariable(backend, variable, old) != old, "a wait ended early");
      }
      if (lock.acquireOrWait(backend)) {
        guarded.writeLocked();
        writes++;
        lock.release(backend, EXCLUSIVE);
      }
    }

    @Override
    protected void check() {
      guarded.checkAtRest(writes);
    }
  }

  /** Hides a lock's own waits. */
  private record WithDefaults(LWLock lock) implements LWLock {
    @Override
    public void checkAtRest() {
      lock.checkAtRest();
    }

    @Override
    public boolean tryAcquire(Backend backend, LockMode mode) {
      return lock.tryAcquire(backend, mode);
    }

    @Override
    public void acquire(Backend backend, LockMode mode) {
      lock.acquire(backend, mode);
    }

    @Override
    public void release(Backend backend, LockMode mode) {
      lock.release(backend, mode);
    }
  }
}
