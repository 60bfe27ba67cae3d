package org.lockbench.checks.internal.ordering;

/** What a backend can do at a seam, and how strongly it is ordered. */
enum Access {
  GET_PLAIN("getPlain", Strength.PLAIN),
  SET_PLAIN("setPlain", Strength.PLAIN),
  GET_OPAQUE("getOpaque", Strength.OPAQUE),
  SET_OPAQUE("setOpaque", Strength.OPAQUE),
  GET_ACQUIRE("getAcquire", Strength.ONE_WAY),
  SET_RELEASE("setRelease", Strength.ONE_WAY),
  GET_VOLATILE("getVolatile", Strength.VOLATILE),
  SET_VOLATILE("setVolatile", Strength.VOLATILE),
  COMPARE_AND_EXCHANGE("compareAndExchange", Strength.VOLATILE),
  GET_AND_SET("getAndSet", Strength.VOLATILE),
  GET_AND_ADD("getAndAdd", Strength.VOLATILE),
  GET_AND_OR("getAndOr", Strength.VOLATILE),
  GET_AND_AND("getAndAnd", Strength.VOLATILE);

  private enum Strength {
    PLAIN,
    OPAQUE,
    /** Acquire or release. */
    ONE_WAY,
    VOLATILE
  }

  /** Its name in {@code SharedRecord}. */
  final String method;

  private final Strength strength;

  Access(String method, Strength strength) {
    this.method = method;
    this.strength = strength;
  }

  boolean isPlain() {
    return strength == Strength.PLAIN;
  }

  /** Whether it acquires as a load, and releases as a store. */
  boolean synchronizes() {
    return strength == Strength.ONE_WAY || isVolatile();
  }

  boolean isVolatile() {
    return strength == Strength.VOLATILE;
  }
}
