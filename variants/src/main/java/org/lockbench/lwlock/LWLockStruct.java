package org.lockbench.lwlock;

import org.lockbench.shmem.Struct;

/** One layout for all generations, so that changing the lock moves nothing around it. */
final class LWLockStruct {
  static final Struct STRUCT = new Struct("LWLock");
  static final int MUTEX = STRUCT.field("mutex");

  /** 9.4 keeps its count of sharers here. */
  static final int STATE = STRUCT.field("state");

  static final int EXCLUSIVE_COUNT = STRUCT.field("exclusive (9.4)");
  static final int RELEASE_OK = STRUCT.field("releaseOK (9.4)");
  static final int HEAD = STRUCT.field("waiters.head");

  static {
    STRUCT.field("waiters.tail");
  }

  private LWLockStruct() {}
}
