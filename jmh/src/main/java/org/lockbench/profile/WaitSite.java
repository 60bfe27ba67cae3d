package org.lockbench.profile;

import static java.util.stream.Collectors.toUnmodifiableMap;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Names the lock that a stack waits for by the code that asked for it, since no frame says. */
final class WaitSite {
  private static final String OURS = "org.lockbench.";

  /** What all locks of one kind share. */
  private static final Pattern INSIDE_A_LOCK =
      Pattern.compile(
          "(java|jdk|sun)\\..*|org\\.lockbench\\.((backend|shmem|group|lwlock|spinlock)\\.(?!\\w+Workload)"
              + "|pin\\.MergedLock\\.|buffer\\.ConditionVariable\\.).*");

  /** A family, as {@code locks} calls it, and the classes or methods that take it. */
  private static final String TAKERS =
      """
      Spinlock spinlock.SpinlockWorkload counter.LockedCounter
      LWLock lwlock.LwlockWorkload
      BufferMapping buffer.PartitionedMapping buffer.OnePartitionMapping buffer.BufferTable
      BufferContent buffer.BufferPool pin.PinWorkload pin.PinProtocol pin.MergedLockPin pin.BufferHeaders
      BufferHeader pin.SpinlockPin pin.CasBackoffPin pin.CasRetryBackoffPin
      BufferPin pin.BufferHeaders.lockForCleanup
      BufferIO buffer.IoTurns
      BufFreelist buffer.LWLockSweep
      BufferStrategy buffer.SpinlockSweep buffer.LocklessSweep
      HashFreelist hash.SingleSpinlockFreelist hash.SpinlockArrayFreelists hash.LWLockFreelists
      HashFreelist hash.OneSpinlockFreelists hash.ShardedFreelists hash.BackendCacheFreelists
      ProcArray procarray.ProcArray procarray.ExclusiveEnding procarray.BatchedEnding
      XidGen procarray.ProcArray.assign clog.ClogXids.createPages
      CLOG clog.Slru clog.ControlLockClog clog.GroupUpdateClog
      CLOGIO clog.Slru.beginIo clog.Slru.awaitIo
      CLOGContent clog.GranularLockingClog
      SInval sinval.LockedQueue
      SInvalMsgnum sinval.QueueHeader
      LockManager lock.LockManager fastpath.LockTable
      FastPath fastpath.FastPathProc
      FastPathStrongCounts fastpath.StrongCounts
      Relation fastpath.LockProc
      WALInsert wal.SingleLockWal wal.InsertLocks
      WALInsertPosition wal.InsertLocksWal
      WALBufMapping wal.InsertLocksWal.advanceBuffers
      WALWrite wal.WalWriter
      WALInfo wal.WritePositions
      CommitDelay wal.CommitDelayFlush
      Subtrans pgbench.Subtrans
      MultiXactGen pgbench.MultiXacts
      """;

  static final Map<String, String> FAMILIES =
      TAKERS
          .lines()
          .map(line -> line.split(" ", -1))
          .flatMap(
              words -> Stream.of(words).skip(1).map(taker -> Map.entry(OURS + taker, words[0])))
          .collect(toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));

  private WaitSite() {}

  /** Such as "CLOG, in Slru.fetchShared". For a plug-in's lock it gives only the method. */
  static String of(List<String> frames) {
    return frames.stream()
        .filter(frame -> Stacks.isJava(frame) && !INSIDE_A_LOCK.matcher(frame).matches())
        .reduce((outer, inner) -> inner)
        .map(WaitSite::describe)
        .orElse("unknown, since the stack was cut short");
  }

  private static String describe(String method) {
    String type = method.substring(0, method.lastIndexOf('.')).replaceFirst("\\$.*", "");
    String family = FAMILIES.getOrDefault(method, FAMILIES.getOrDefault(type, "a lock"));
    return family + ", in " + method.substring(type.lastIndexOf('.') + 1);
  }
}
