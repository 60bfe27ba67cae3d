package org.lockbench.checks.fastpath;

import static org.lockbench.checks.fastpath.TinyLocks.INDEX;
import static org.lockbench.checks.fastpath.TinyLocks.TABLE;
import static org.lockbench.fastpath.RelationMode.ACCESS_EXCLUSIVE;
import static org.lockbench.fastpath.RelationMode.ACCESS_SHARE;
import static org.lockbench.shmem.InvariantViolation.require;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import java.util.List;
import java.util.stream.IntStream;
import org.lockbench.backend.Backend;
import org.lockbench.checks.Fixture;
import org.lockbench.fastpath.RelationLocks;
import org.lockbench.fastpath.RelationMode;

/** Fixed sequences of two backends on one thread, through the paths that requests fail on. */
final class FastpathScripts extends Fixture {
  /** The table of PostgreSQL's manual, from the weakest mode to the strongest. */
  private static final List<String> CONFLICTS =
      List.of(
          ".......X",
          "......XX",
          "....XXXX",
          "...XXXXX",
          "..XX.XXX",
          "..XXXXXX",
          ".XXXXXXX",
          "XXXXXXXX");

  private static final int MORE_THAN_A_GROUP = 18;

  private final RelationLocks locks;
  private final Backend holder = backend(0);
  private final Backend asker = backend(1);

  private FastpathScripts(int tableSize) {
    super(2);
    locks = new TinyLocks(memory, backends, tableSize).locks;
  }

  /** Every pair of modes, between two backends and within one. */
  static void conflicts() {
    FastpathScripts script = new FastpathScripts(RelationMode.values().length);
    RelationMode[] modes = RelationMode.values();
    for (int held = 0; held < modes.length; held++) {
      for (int asked = 0; asked < modes.length; asked++) {
        script.ask(modes[held], modes[asked], CONFLICTS.get(held).charAt(asked) == 'X');
      }
    }
    script.holdAllAndReleaseEach(modes);
  }

  private void holdAllAndReleaseEach(RelationMode[] modes) {
    for (RelationMode mode : modes) {
      locks.acquire(holder, TABLE, mode);
    }
    int left = modes.length;
    for (RelationMode mode : modes) {
      locks.release(holder, TABLE, mode);
      requireHolds(--left);
    }
  }

  private void ask(RelationMode held, RelationMode asked, boolean conflict) {
    require("R6", locks.tryAcquire(holder, TABLE, held), "a free lock was refused");
    if (locks.tryAcquire(asker, TABLE, asked)) {
      require("R1", !conflict, asked + " was granted beside " + held);
    } else {
      require("R6", conflict, asked + " was refused beside " + held);
    }
    requireHolds(conflict ? 1 : 2);
    locks.releaseAll(asker);
    require("R6", locks.tryAcquire(holder, TABLE, asked), "a backend conflicted with itself");
    requireHolds(held == asked ? 1 : 2);
    locks.releaseAll(holder);
    requireHolds(0);
  }

  /** A request fails in the table, and succeeds later in the same transaction. */
  static void secondTry() {
    FastpathScripts script = new FastpathScripts(2);
    RelationLocks locks = script.locks;
    locks.acquire(script.holder, TABLE, ACCESS_EXCLUSIVE);
    require("R1", !locks.tryAcquire(script.asker, TABLE, ACCESS_SHARE), "a conflict was granted");
    locks.releaseAll(script.holder);
    locks.acquire(script.asker, TABLE, ACCESS_SHARE);
    locks.releaseAll(script.asker);
    script.requireHolds(0);
  }

  /**
   * Locks beyond a group's slots, each taken twice, exclude a strong locker until released twice.
   */
  static void overflow() {
    new FastpathScripts(2 * MORE_THAN_A_GROUP).overflowOneGroup();
  }

  private void overflowOneGroup() {
    int[] relations = IntStream.range(0, MORE_THAN_A_GROUP).map(i -> TABLE + 2 * i).toArray();
    for (int relation : relations) {
      require("R2", locks.acquire(holder, relation, ACCESS_SHARE), "a new lock was held already");
    }
    for (int relation : relations) {
      require("R2", !locks.acquire(holder, relation, ACCESS_SHARE), "a repeated lock was new");
    }
    for (int relation : relations) {
      locks.release(holder, relation, ACCESS_SHARE);
      requireHolds(MORE_THAN_A_GROUP);
      require("R1", !locks.tryAcquire(asker, relation, ACCESS_EXCLUSIVE), "a hold escaped");
      locks.release(holder, relation, ACCESS_SHARE);
      require("R6", locks.tryAcquire(asker, relation, ACCESS_EXCLUSIVE), "a free lock was refused");
    }
    locks.releaseAll(asker);
    requireHolds(0);
  }

  /** A transaction's own locks come and go, and an xid is not the relation of the same number. */
  static void xids() {
    new FastpathScripts(4).lockXids();
  }

  private void lockXids() {
    locks.lockVirtualXid(holder);
    locks.lockXid(holder, TABLE);
    locks.lockXid(holder, INDEX);
    require("R6", locks.tryAcquire(asker, TABLE, ACCESS_EXCLUSIVE), "a free lock was refused");
    requireHolds(4);
    locks.unlockXid(holder, INDEX);
    requireHolds(3);
    locks.releaseAll(holder);
    requireHolds(1);
  }

  /** A strong locker finds no room, either for itself or for the slot that it has to move. */
  static void fullTable() {
    new FastpathScripts(2).overfill();
  }

  private void overfill() {
    locks.acquire(holder, TABLE, ACCESS_SHARE);
    locks.acquire(asker, INDEX, ACCESS_EXCLUSIVE);
    // The table still has room if the weak lock took a slot.
    boolean inSlot = fits(() -> locks.lockXid(holder, 3));
    require(
        "R2", !fits(() -> locks.tryAcquire(asker, TABLE, ACCESS_EXCLUSIVE)), "a third entry fit");
    requireHolds(inSlot ? 3 : 2);
    locks.releaseAll(holder);
    locks.releaseAll(asker);
    requireHolds(0);
  }

  private static boolean fits(Runnable request) {
    try {
      request.run();
      return true;
    } catch (IllegalStateException e) {
      if (!String.valueOf(e.getMessage()).startsWith("out of shared memory")) {
        throw e;
      }
      return false;
    }
  }

  private void requireHolds(int expected) {
    checkBackendsAtRest();
    requireEqual("R2", "the number of locks held", locks.checkAtRest(), expected);
  }
}
