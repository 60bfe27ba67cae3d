package com.example.rw;

import org.lockbench.backend.Backend;
import org.lockbench.catalog.Plugin;
import org.lockbench.catalog.Variant;
import org.lockbench.lwlock.LWLock;
import org.lockbench.lwlock.LockMode;
import org.lockbench.lwlock.LwlockSubject;
import org.lockbench.shmem.Address;
import org.lockbench.shmem.InvariantViolation;
import org.lockbench.shmem.SharedRecord;

/**
 * A reader-writer ticket lock. A writer waits for all earlier tickets, a reader for their writers.
 */
public final class RwTicketLock extends SharedRecord implements LWLock {
  private static final int NEXT = 0;
  private static final int READ_TURN = 1;
  private static final int WRITE_TURN = 2;

  RwTicketLock(Address address) {
    super(address);
  }

  @Override
  public void acquire(Backend backend, LockMode mode) {
    int ticket = getAndAdd(NEXT, 1);
    while (turn(mode) != ticket) {
      backend.spinDelay().perform();
    }
    backend.spinDelay().finish();
    enter(mode, ticket);
  }

  @Override
  public boolean tryAcquire(Backend backend, LockMode mode) {
    int ticket = turn(mode);
    boolean taken = compareAndExchange(NEXT, ticket, ticket + 1) == ticket;
    if (taken) {
      enter(mode, ticket);
    }
    return taken;
  }

  private void enter(LockMode mode, int ticket) {
    if (mode == LockMode.SHARED) {
      pass(READ_TURN, ticket + 1);
    }
  }

  @Override
  public void release(Backend backend, LockMode mode) {
    if (mode == LockMode.EXCLUSIVE) {
      pass(READ_TURN, turn(mode) + 1);
    }
    getAndAdd(WRITE_TURN, 1);
  }

  private int turn(LockMode mode) {
    return getAcquire(mode == LockMode.SHARED ? READ_TURN : WRITE_TURN);
  }

  private void pass(int turn, int ticket) {
    setRelease(turn, ticket);
  }

  @Override
  public void checkAtRest() {
    InvariantViolation.requireEqual("L3", "the turn", getVolatile(WRITE_TURN), getVolatile(NEXT));
  }

  public static final class Registration implements Plugin {
    @Override
    public void register(Registry registry) {
      registry.add(
          LwlockSubject.LWLOCK, new Variant<>("rw-ticket", "Tickets", "a test", RwTicketLock::new));
    }
  }
}
