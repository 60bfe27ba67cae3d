package org.lockbench.checks.lwlock;

import static org.lockbench.checks.lwlock.WaitModels.Keeping.ATOMIC_VARIABLE;
import static org.lockbench.checks.lwlock.WaitModels.Keeping.GUARDED;
import static org.lockbench.checks.lwlock.WaitModels.Keeping.POLLED;
import static org.lockbench.lwlock.LwlockSubject.LWLOCK;

import java.util.List;
import java.util.Map;
import org.lockbench.checks.Check;
import org.lockbench.checks.SeededBug;
import org.lockbench.checks.Suite;
import org.lockbench.checks.SuiteDefinition;
import org.lockbench.checks.lwlock.WaitModels.Handover;
import org.lockbench.checks.lwlock.WaitModels.Progress;
import org.lockbench.checks.lwlock.WaitModels.Succession;

/** The suite of the {@code lwlock} subject. */
public final class LwlockChecks implements SuiteDefinition {
  private static final String ATOMIC = "lwlock/AtomicLWLock.java";
  private static final String POSTGRES = "lwlock/PostgresLWLock.java";
  private static final String BIASED = "lwlock/ReaderBiasedLWLock.java";
  private static final String PHASE_FAIR = "lwlock/PhaseFairLWLock.java";
  private static final String PROC_LIST = "backend/internal/ProcList.java";

  @Override
  public Suite suite() {
    return new Suite(
        LWLOCK,
        List.of(
            Check.stress("writers", "L1, L2, L3, B2", LwlockStress.Writers.class),
            Check.stress("publication", "L1, L2, L3", LwlockStress.Publication.class),
            Check.stress(
                "shared-then-exclusive", "L1, L2, L3", LwlockStress.SharedThenExclusive.class),
            Check.stress("two-readers", "L1, L2, L3", LwlockStress.TwoReaders.class),
            Check.stress("conditional", "L1", LwlockStress.Conditional.class),
            Check.soak("rare-writes", 4, Map.of("writePercent", "1", "thinkTime", "0"))
                .only("reader-biased"),
            Check.script("modes", "L1, L3", Modes::check),
            Check.script("wake-ups", "L1, L2", WakeUps::check)
                .only(
                    "spinlock", "atomic", "atomic-queue-bit", "constant-dequeue", "reader-biased"),
            Check.script("bias", "L1", Modes::checkBias).only("reader-biased"),
            Check.model("mixed", "L1, L2, L3, B2", LwlockModels.Mixed::new).schedules(300),
            Check.model("requeue", "L1, L2, L3, B2", LwlockModels.Requeue::new).schedules(300),
            Check.model("overlap", "L1, L2", LwlockModels.Overlap::new).schedules(100),
            Check.model("attempts", "L1, L3", LwlockModels.Attempts::new).schedules(250),
            Check.model("revocation", "L1, L2, L3, B1", LwlockModels.Revocation::new)
                .only("reader-biased"),
            Check.model("rebias", "L1, L2, L3, B1", LwlockModels.Rebias::new).only("reader-biased"),
            Check.model("or-wait", "L1, L2, L3, L4, B2", WaitModels.OrWait::new).schedules(100),
            Check.model("progress", "L3, L5, B2", () -> new Progress(GUARDED)).schedules(100),
            Check.model("handover", "L3, L5", () -> new Handover(GUARDED)).schedules(100),
            Check.model("overtaken", "L2, L3, L5", WaitModels.Overtaken::new).schedules(100),
            Check.model("succession", "L1, L3, L5", () -> new Succession(GUARDED)).schedules(60),
            Check.model("polled-succession", "L1, L3, L5", () -> new Succession(POLLED))
                .only("atomic")
                .schedules(60),
            Check.model("atomic-progress", "L3, L5, B2", () -> new Progress(ATOMIC_VARIABLE))
                .only("constant-dequeue")
                .schedules(100),
            Check.model("atomic-handover", "L3, L5", () -> new Handover(ATOMIC_VARIABLE))
                .only("constant-dequeue")
                .schedules(100),
            Check.model("polled-progress", "L3, L5, B2", () -> new Progress(POLLED))
                .only("atomic")
                .schedules(100),
            Check.model("polled-handover", "L3, L5", () -> new Handover(POLLED))
                .only("atomic")
                .schedules(100),
            Check.model("phases", "L1, L2, L3", PhaseModel::new).schedules(200).only("phase-fair"),
            Check.linearizable(
                    "register", "L1, L3", LockedRegister.class, LockedRegister.Sequential.class)
                .schedules(400)),
        List.of(
            new SeededBug("flag-before-unlink", "atomic", "requeue")
                .real("fixed by 37de8de9")
                .edit(
                    PROC_LIST,
                    """
                      slot = waiter.proc().next();
                      waiter.proc().setNext(NONE);
                      waiter.proc().stopWaiting();
                      """,
                    """
                      waiter.proc().stopWaiting();
                      slot = waiter.proc().next();
                      waiter.proc().setNext(NONE);
                      """),
            new SeededBug("no-second-attempt", "atomic", "mixed")
                .edit(ATOMIC, "if (tryLock(backend, mode)) { dequeueSelf(backend); break; }", ""),
            new SeededBug("dequeue-omits-release-ok", "atomic", "mixed")
                .edit(
                    ATOMIC,
                    "getAndOr(STATE, RELEASE_OK); backend.repostAbsorbed(WaitQueue.sleep(backend));",
                    "backend.repostAbsorbed(WaitQueue.sleep(backend));"),
            new SeededBug("queue-bit-stored", "atomic-queue-bit", "mixed")
                .edit(
                    "lwlock/QueueBitLWLock.java",
                    "getAndAnd(STATE, ~QUEUE_LOCKED);",
                    "setRelease(STATE, getOpaque(STATE) & ~QUEUE_LOCKED);"),
            new SeededBug("absorbed-post-lost", "spinlock", "mixed")
                .edit(
                    "lwlock/SpinlockLWLock.java",
                    "backend.repostAbsorbed(absorbed); return atOnce;",
                    "return atOnce;"),
            new SeededBug("variable-waiter-omits-release-ok", "spinlock", "overtaken")
                .real("fixed by e0d97d77")
                .edit(
                    "lwlock/SpinlockLWLock.java",
                    "setReleaseOk(true); mutex.release();  absorbed +=",
                    "mutex.release(); absorbed +="),
            new SeededBug("variable-not-checked-again", "atomic", "progress")
                .real("fixed by 70397601")
                .edit(
                    ATOMIC,
                    "seen = valueOrFree(backend, variable); if (seen == old) {",
                    "if (seen == old) {"),
            new SeededBug("variable-cleared-after-acquiring", "atomic", "handover")
                .real("fixed by 70397601")
                .edit(POSTGRES, "clearBeforeRelease(backend, variable); release(", "release(")
                .edit(
                    POSTGRES,
                    "boolean atOnce = lockWithVariable(backend, variable);",
                    "boolean atOnce = lockWithVariable(backend, variable); clearBeforeRelease(backend, variable);"),
            new SeededBug("pending-never-set", "constant-dequeue", "mixed")
                .edit(
                    "lwlock/ConstantDequeueLWLock.java", "waiter.proc().markPendingWakeup();", ""),
            new SeededBug("mark-not-confirmed", "reader-biased", "attempts")
                .edit(BIASED, "if (getVolatile(BIAS) == BIASED) {", "if (true) {"),
            new SeededBug("mark-before-hold", "reader-biased", "revocation")
                .edit(
                    BIASED,
                    """
                      real.addSharedHold();
                      if (!reader.casReadMark(mark, ~mark)) { real.unlock(backend, SHARED); }
                      """,
                    "if (reader.casReadMark(mark, ~mark)) { real.addSharedHold(); }"),
            new SeededBug("bias-ignores-waiter", "reader-biased", "rebias")
                .edit(
                    BIASED,
                    "compareAndExchange(BIAS, UNBIASED, BIASED) != UNBIASED",
                    "(getAndOr(BIAS, BIASED) & BIASED) != 0"),
            new SeededBug("no-phase-bit", "phase-fair", "phases")
                .edit(PHASE_FAIR, "WRITER_PRESENT | (ticket & PHASE)", "WRITER_PRESENT"),
            new SeededBug("failed-try-changes-phase", "phase-fair", "phases")
                .edit(
                    PHASE_FAIR,
                    "WRITERS_IN, ticket, ticket + 2)",
                    "WRITERS_IN, ticket, ticket + 1)")
                .edit(PHASE_FAIR, "bitsOf(ticket + 1)", "bitsOf(ticket)")
                .edit(PHASE_FAIR, "taken ? ticket + 1 : ticket + 2", "taken ? ticket : ticket + 1"),
            // Even x86 lets the load of the bias pass this store. Lincheck never does.
            new SeededBug("mark-without-fence", "reader-biased", "conditional")
                .edit(
                    "backend/Proc.java",
                    "return getAndSet(READ_MARK, mark);",
                    """
                      if (mark == NO_MARK) { return getAndSet(READ_MARK, mark); }
                      setRelease(READ_MARK, mark);
                      return NO_MARK;
                      """)));
  }
}
