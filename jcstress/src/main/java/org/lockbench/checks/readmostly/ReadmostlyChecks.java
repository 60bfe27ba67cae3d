package org.lockbench.checks.readmostly;

import static org.lockbench.lwlock.LwlockSubject.LWLOCK;
import static org.lockbench.readmostly.ReadmostlySubject.READMOSTLY;
import static org.lockbench.spinlock.SpinlockSubject.SPINLOCK;

import java.util.List;
import java.util.Map;
import org.lockbench.checks.Check;
import org.lockbench.checks.SeededBug;
import org.lockbench.checks.Suite;
import org.lockbench.checks.SuiteDefinition;

/** The suite of the {@code readmostly} subject. */
public final class ReadmostlyChecks implements SuiteDefinition {
  private static final String ALL = "T1, T2, T3";
  private static final String MODEL = "two-writers";
  private static final String SEQLOCK = "readmostly/SeqlockRecord.java";
  private static final String COPY_ON_WRITE = "readmostly/CopyOnWriteRecord.java";

  @Override
  public Suite suite() {
    return new Suite(
        READMOSTLY,
        List.of(
            Check.stress("whole-reads", "T1, T3", ReadmostlyStress.WholeReads.class),
            Check.stress("writes", "T2", ReadmostlyStress.Writes.class),
            Check.model(MODEL, ALL, TwoWriters::new).schedules(200),
            Check.model("every-mutex", ALL, TwoWriters::new)
                .schedules(50)
                .across(SPINLOCK)
                .only("mutex"),
            Check.model("every-rwlock", ALL, TwoWriters::new)
                .schedules(50)
                .across(LWLOCK)
                .only("rwlock"),
            Check.linearizable("atomic", ALL, AtomicRecord.class, AtomicRecord.Sequential.class)
                .schedules(100),
            Check.soak(
                "mixed", 4, Map.of("writePercent", "30", "thinkTime", "0", "recordBytes", "256"))),
        List.of(
            seqlockBug("reader-has-no-fence", "VarHandle.acquireFence();", ""),
            seqlockBug("writer-has-no-fence", "VarHandle.storeStoreFence();", ""),
            seqlockBug("first-load-is-no-acquire", "getAcquire(SEQUENCE)", "getOpaque(SEQUENCE)"),
            seqlockBug("last-store-is-no-release", "setRelease(SEQUENCE", "setOpaque(SEQUENCE"),
            seqlockBug("reads-during-a-write", "if (isEven(begun))", "if (true)"),
            seqlockBug(
                "checks-only-the-parity",
                "getOpaque(SEQUENCE) == begun",
                "isEven(getOpaque(SEQUENCE))"),
            seqlockBug("sequence-falls-back", "begun + 2", "begun"),
            seqlockBug("writer-ignores-writer", "if (isEven(found))", "if (true)"),
            new SeededBug("stamp-is-not-validated", "jdk-optimistic", MODEL)
                .edit("readmostly/JdkOptimisticRecord.java", "lock.validate(stamp)", "true"),
            new SeededBug("writes-in-place", "copy-on-write", MODEL)
                .edit(COPY_ON_WRITE, "next = new int[sections.words()]", "next = current"),
            new SeededBug("copiers-race", "copy-on-write", MODEL)
                .edit(COPY_ON_WRITE, "synchronized (writers)", ""),
            new SeededBug("reader-skips-mutex", "mutex", MODEL)
                .edit(
                    "readmostly/MutexRecord.java",
                    "mutex.withLock(backend, read)",
                    "read.run(backend)"),
            new SeededBug("writer-shares-lock", "rwlock", MODEL)
                .edit(
                    "readmostly/RwlockRecord.java",
                    "acquire(backend, EXCLUSIVE)",
                    "acquire(backend, SHARED)")
                .edit(
                    "readmostly/RwlockRecord.java",
                    "release(backend, EXCLUSIVE)",
                    "release(backend, SHARED)")));
  }

  private static SeededBug seqlockBug(String name, String original, String replacement) {
    return new SeededBug(name, "seqlock", MODEL).edit(SEQLOCK, original, replacement);
  }
}
