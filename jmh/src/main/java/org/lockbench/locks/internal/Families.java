package org.lockbench.locks.internal;

/** PostgreSQL's names for our locks. One that it has no name for, as a plug-in's, keeps its own. */
final class Families {
  static final String BUFFER_HEADER = "BufferHeader";

  private Families() {}

  static String ofLWLock(String region) {
    return switch (region) {
      case "mapping partition" -> "BufferMapping";
      case "buffer", "content lock" -> "BufferContent";
      case "I/O lock" -> "BufferIO";
      case "CLogControlLock", "CLOG bank locks" -> "CLOG";
      case "CLOG I/O locks" -> "CLOGIO";
      case "CLOG content locks" -> "CLOGContent";
      case "PGPROC fast path" -> "FastPath";
      case "lock partition" -> "LockManager";
      case "SInvalReadLock", "SInvalWriteLock" -> "SInval";
      case "SubtransControlLock" -> "Subtrans";
      case "freelist LWLock" -> "HashFreelist";
      case "lock" -> "LWLock";
      default -> region.replaceFirst("(?<=\\w)Lock$", "");
    };
  }

  static String ofSpinlock(String region) {
    return switch (region) {
      case "buffer" -> BUFFER_HEADER;
      case "strategy" -> "BufferStrategy";
      case "SISeg" -> "SInvalMsgnum";
      case "XLogCtlInsert" -> "WALInsertPosition";
      case "I/O condition" -> "BufferIOCondition";
      case "XLogCtl" -> "WALInfo";
      case "strong counts" -> "FastPathStrongCounts";
      case "spinlock" -> "Spinlock";
      default -> region.startsWith("freelist") ? "HashFreelist" : region;
    };
  }

  /** For a lock outside shared memory, or a wait that is for no lock. */
  static String takenBy(String className) {
    return switch (className) {
      case "CasPin", "CasBackoffPin", "CasRetryBackoffPin" -> BUFFER_HEADER;
      case "BufferHeaders" -> "BufferPin";
      case "LockProc" -> "Relation";
      // Outside an LWLock, only a condition variable sleeps on such a list.
      case "ProcList" -> "BufferIO";
      case "SpinlockWorkload", "LockedCounter" -> "Spinlock";
      case "JctoolsFreelist" -> "HashFreelist";
      default -> className;
    };
  }
}
