package org.lockbench.checks.sinval;

import static org.lockbench.lwlock.LwlockSubject.LWLOCK;
import static org.lockbench.shmem.InvariantViolation.require;
import static org.lockbench.sinval.SinvalSubject.SINVAL;

import java.util.ArrayList;
import java.util.List;
import org.lockbench.backend.Backend;
import org.lockbench.checks.Fixture;
import org.lockbench.checks.UnderTest;
import org.lockbench.checks.internal.WatchedLock;
import org.lockbench.lwlock.LockMode;
import org.lockbench.sinval.InvalidationQueue;
import org.lockbench.sinval.Messages;
import org.lockbench.sinval.SinvalSettings;

/** Which polls take which locks. Only a backend that was signalled takes one exclusively. */
final class CatchUp extends Fixture implements InvalidationQueue.Receiver {
  private static final int RING = 16;
  private static final int SENDER = 3;

  private final List<LockMode> taken = new ArrayList<>();
  private final InvalidationQueue queue =
      UnderTest.factory(SINVAL)
          .create(
              memory,
              new SinvalSettings(SENDER + 1, RING, RING, RING, /* wraparound= */ 4 * RING),
              WatchedLock.over(UnderTest.factory(LWLOCK), taken::add));

  private CatchUp() {
    super(SENDER + 1);
  }

  /** Each send that finds the laggards over half a ring behind signals one more of them. */
  static void checkSignals() {
    CatchUp ring = new CatchUp();
    ring.send(RING / 2 + 3);
    require("I5", !ring.wasSignalled(2), "two cleanups signalled three backends");
    require("I5", ring.wasSignalled(1), "the second cleanup did not signal the second laggard");
    require("I5", ring.wasSignalled(0), "the first cleanup did not signal the first laggard");
    ring.send(RING / 2 + 2);
    for (int slot = 0; slot < SENDER; slot++) {
      require("I5", ring.wasSignalled(slot), "the signal did not reach laggard " + slot);
    }
    require("I5", !ring.wasSignalled(0), "a backend that was up to date was signalled");
  }

  static void checkIdlePoll() {
    CatchUp ring = new CatchUp();
    ring.send(1);
    require("I6", ring.locksOfPoll(SENDER).isEmpty(), "a poll with nothing to read took a lock");
  }

  private void send(int count) {
    Messages one = new Messages(1);
    one.add(0, 0, 0, 0);
    for (int sent = 0; sent < count; sent++) {
      queue.send(backend(SENDER), one);
      queue.poll(backend(SENDER), this);
    }
  }

  private boolean wasSignalled(int slot) {
    return locksOfPoll(slot).contains(LockMode.EXCLUSIVE);
  }

  private List<LockMode> locksOfPoll(int slot) {
    taken.clear();
    queue.poll(backend(slot), this);
    return taken;
  }

  @Override
  public void invalidate(Backend backend, Messages batch) {}

  @Override
  public void reset(Backend backend) {
    require("I1", false, "a reset came although the ring had room");
  }
}
