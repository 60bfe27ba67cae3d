package org.lockbench.workload.internal;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/**
 * The atomic instructions of one uncontended hold, on a bare field. There is no seam, no check and
 * no second try, so a floor is for one thread only.
 */
enum Floor {
  NOTHING {
    @Override
    void enter(Word word) {}

    @Override
    void exit(Word word) {}

    @Override
    void lockAndUnlockHeader(Word word) {}
  },

  /** A spinlock around each of the two changes. */
  SPINLOCKED {
    @Override
    void enter(Word word) {
      word.addUnderSpinlock(1);
    }

    @Override
    void exit(Word word) {
      word.addUnderSpinlock(-1);
    }

    @Override
    void lockAndUnlockHeader(Word word) {
      word.addUnderSpinlock(0);
    }
  },

  CAS_THEN_CAS {
    @Override
    void exit(Word word) {
      word.addByCas(-1);
    }

    @Override
    void lockAndUnlockHeader(Word word) {
      STATE.setRelease(word, (int) STATE.getAndBitwiseOr(word, LOCKED));
    }
  },

  CAS_THEN_ADD,

  ADD_THEN_ADD {
    @Override
    void enter(Word word) {
      int unused = (int) STATE.getAndAdd(word, 1);
    }
  },

  /** A pin and its content lock in one word, which one subtraction releases. */
  TWO_CAS_THEN_ADD {
    @Override
    void enter(Word word) {
      word.addByCas(1);
      word.addByCas(1);
    }

    @Override
    void exit(Word word) {
      int unused = (int) STATE.getAndAdd(word, -2);
    }
  },

  SWAP_THEN_SWAP {
    @Override
    void enter(Word word) {
      int unused = (int) STATE.getAndSet(word, 1);
    }

    @Override
    void exit(Word word) {
      int unused = (int) STATE.getAndSet(word, 0);
    }
  };

  private static final int LOCKED = 1 << 22;
  private static final VarHandle STATE = field("state");
  private static final VarHandle MUTEX = field("mutex");

  void enter(Word word) {
    word.addByCas(1);
  }

  void exit(Word word) {
    int unused = (int) STATE.getAndAdd(word, -1);
  }

  void lockAndUnlockHeader(Word word) {
    int unused = (int) STATE.getAndBitwiseOr(word, LOCKED);
    unused = (int) STATE.getAndAdd(word, -LOCKED);
  }

  private static VarHandle field(String name) {
    try {
      return MethodHandles.lookup().findVarHandle(Word.class, name, int.class);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Word has no field " + name, e);
    }
  }

  /** Its accesses have the modes of the variants' own, but no partners: nothing is shared. */
  static final class Word {
    int state;
    int mutex;

    private void addUnderSpinlock(int delta) {
      int unused = (int) MUTEX.getAndSet(this, 1);
      state += delta;
      MUTEX.setRelease(this, 0);
    }

    private void addByCas(int delta) {
      int seen = (int) STATE.getOpaque(this);
      int unused = (int) STATE.compareAndExchange(this, seen, seen + delta);
    }

    boolean isFree() {
      return state == 0 && mutex == 0;
    }
  }
}
