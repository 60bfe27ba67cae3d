package org.lockbench.wal;

import java.util.Arrays;
import java.util.function.Function;
import org.lockbench.backend.Backend;
import org.lockbench.backend.PrivateInts;
import org.lockbench.lwlock.LWLock;
import org.lockbench.lwlock.LockVariable;
import org.lockbench.shmem.Address;
import org.lockbench.shmem.Region;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.Struct;

/** The insertion locks. Holding any one shows that a copy is under way, and how far it has got. */
final class InsertLocks {
  private static final Struct STRUCT = LWLock.STRUCT.extend("WALInsertLock");
  private static final int INSERTING_AT = STRUCT.field("insertingAt", LockVariable.STRUCT.size());

  // Each backend's private words.
  private static final int TO_TRY = 0;
  private static final int HELD = 1;

  private final LWLock[] locks;
  private final LockVariable[] insertingAt;
  private final PrivateInts[] choices;

  InsertLocks(
      SharedMemory memory,
      WalSettings settings,
      LWLock.Factory lwlocks,
      Function<Address, LockVariable> variables) {
    Region region = memory.allocatePadded("WALInsertLock", STRUCT, settings.insertLocks());
    locks = region.map(lwlocks::create).toArray(LWLock[]::new);
    insertingAt =
        region.map(lock -> variables.apply(lock.plus(INSERTING_AT))).toArray(LockVariable[]::new);
    choices = new PrivateInts[settings.backends()];
    for (int slot = 0; slot < choices.length; slot++) {
      choices[slot] = new PrivateInts(2);
      choices[slot].set(TO_TRY, slot % locks.length);
    }
  }

  /** A backend keeps to one lock, whose line it then has, and moves on after it has had to wait. */
  void acquire(Backend backend) {
    PrivateInts choice = choices[backend.slot()];
    int index = choice.get(TO_TRY);
    choice.set(HELD, index);
    if (!locks[index].acquireWithVariable(backend, insertingAt[index])) {
      choice.set(TO_TRY, (index + 1) % locks.length);
    }
  }

  /** Shows that the backend has copied all that it will below {@code position}. */
  void publish(Backend backend, long position) {
    int index = choices[backend.slot()].get(HELD);
    locks[index].updateVariable(backend, insertingAt[index], Positions.pack(position));
  }

  void release(Backend backend) {
    int index = choices[backend.slot()].get(HELD);
    locks[index].releaseWithVariable(backend, insertingAt[index]);
  }

  /** Waits until every holder has reached {@code upto}, and returns the position of the last. */
  long awaitHolders(Backend backend, long upto, long reserved) {
    long finished = reserved;
    for (int index = 0; index < locks.length; index++) {
      int seen = LockVariable.UNKNOWN;
      do {
        seen = locks[index].waitForVariable(backend, insertingAt[index], seen);
      } while (positionOf(seen, reserved) < upto);
      finished = Math.min(finished, positionOf(seen, reserved));
    }
    return finished;
  }

  private static long positionOf(int variable, long reserved) {
    return switch (variable) {
      case LockVariable.FREE -> reserved;
      case LockVariable.UNKNOWN -> 0;
      default -> Positions.unpack(variable, reserved);
    };
  }

  void checkAtRest() {
    Arrays.stream(locks).forEach(LWLock::checkAtRest);
  }
}
