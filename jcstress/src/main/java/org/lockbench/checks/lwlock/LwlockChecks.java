package org.lockbench.checks.lwlock;

import static org.lockbench.catalog.LockSubjects.LWLOCK;

import java.util.List;
import org.lockbench.checks.Check;
import org.lockbench.checks.SeededBug;
import org.lockbench.checks.Suite;

/** The suite of the {@code lwlock} subject. */
public final class LwlockChecks {
  private static final String ATOMIC = "lwlock/AtomicLWLock.java";
  private static final String WAIT_QUEUE = "lwlock/WaitQueue.java";

  public static final Suite SUITE =
      new Suite(
          LWLOCK,
          List.of(
              Check.stress("writers", "L1, L2, L3, B2", LwlockStress.Writers.class),
              Check.stress("publication", "L1, L2, L3", LwlockStress.Publication.class),
              Check.stress("two-readers", "L1, L2, L3", LwlockStress.TwoReaders.class),
              Check.script("modes", "L1, L3", Modes::check),
              Check.model("mixed", "L1, L2, L3, B2", LwlockModels.Mixed::new),
              Check.model("requeue", "L1, L2, L3, B2", LwlockModels.Requeue::new),
              Check.linearizable(
                      "register", "L1, L3", LockedRegister.class, LockedRegister.Sequential.class)
                  .schedules(400)),
          List.of(
              new SeededBug("flag-before-unlink", "atomic", "requeue")
                  .real("fixed by 4c853646")
                  .edit(
                      WAIT_QUEUE,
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
                  .edit("lwlock/SpinlockLWLock.java", "backend.repostAbsorbed(absorbed);", "")));

  private LwlockChecks() {}
}
