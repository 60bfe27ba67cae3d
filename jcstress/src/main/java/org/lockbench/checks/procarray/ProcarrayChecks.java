package org.lockbench.checks.procarray;

import static org.lockbench.procarray.PgxactSubject.PGXACT;
import static org.lockbench.procarray.ProcarraySubject.PROCARRAY;

import java.util.List;
import org.lockbench.checks.Check;
import org.lockbench.checks.SeededBug;
import org.lockbench.checks.Suite;
import org.lockbench.checks.SuiteDefinition;

/** The suite of the {@code procarray} subject. */
public final class ProcarrayChecks implements SuiteDefinition {
  private static final String GROUP = "group/GroupList.java";
  private static final String BATCHED = "procarray/BatchedEnding.java";

  @Override
  public Suite suite() {
    return new Suite(
        PROCARRAY,
        List.of(
            Check.stress("one-follower", "G1, G3, X7, B2", EndingStress.OneFollower.class),
            Check.stress("two-followers", "G1, G3, X7, B2", EndingStress.TwoFollowers.class),
            Check.stress("end", "X4, X5, X7", SnapshotStress.End.class),
            Check.stress("ends-in-order", "X4, X7", SnapshotStress.EndsInOrder.class),
            Check.stress("transitive", "X4, X7", SnapshotStress.CommitOrder.class),
            Check.model("group", "G1, G2, G3, X3, B2", SnapshotModels.Group::new).schedules(300),
            Check.model("rejoin", "G1, G2, G3, B2", Rejoining::new).schedules(700),
            Check.model("commit-order", "X2, X3, X4, B2", SnapshotModels.CommitOrder::new)
                .across(PGXACT)
                .schedules(100),
            Check.model("assignment", "X1, X2, X3", SnapshotModels.Assignment::new).schedules(500),
            Check.linearizable(
                    "running-set", "X1, X3, X4", RunningSet.class, RunningSet.Sequential.class)
                .schedules(400)),
        List.of(
            new SeededBug("follower-tests-before-waiting", "batched", "rejoin")
                .real("0e141c0f, fixed by 4aec4989")
                .edit(GROUP, "int absorbed = 0; backend.awaitSemaphore();", "int absorbed = -1;"),
            new SeededBug("absorbed-count-starts-low", "batched", "group")
                .real("4aec4989, fixed by e5b7451e")
                .edit(GROUP, "int absorbed = 0;", "int absorbed = -1;"),
            new SeededBug("flag-cleared-without-barrier", "batched", "group")
                .real("0e141c0f, fixed by 4aec4989")
                .edit("group/GroupMember.java", "setRelease(MEMBER, 0);", "setOpaque(MEMBER, 0);"),
            new SeededBug("flag-cleared-before-link", "batched", "rejoin")
                .edit(
                    GROUP,
                    "slot = served.next(); served.setNext(NONE); served.leave();",
                    "served.leave(); slot = served.next(); served.setNext(NONE);"),
            new SeededBug("second-follower-forgotten", "batched", "group")
                .edit(
                    BATCHED,
                    "slot = group.next(slot))",
                    "slot = slot == leader.slot() ? NONE : leader.slot())"),
            new SeededBug("xid-published-after-unlock", "exclusive", "assignment")
                .edit(
                    "procarray/ProcArray.java",
                    "pgxact.publishXid(backend.slot(), xid);",
                    """
                      xidGenLock.release(backend, EXCLUSIVE);
                      pgxact.publishXid(backend.slot(), xid);
                      xidGenLock.acquire(backend, EXCLUSIVE);
                      """),
            new SeededBug("xid-cleared-without-lock", "exclusive", "commit-order")
                .edit("procarray/ExclusiveEnding.java", "lock.acquire(backend, EXCLUSIVE);", "")
                .edit("procarray/ExclusiveEnding.java", "lock.release(backend, EXCLUSIVE);", ""),
            new SeededBug("only-newest-member-cleared", "batched", "one-follower")
                .edit(BATCHED, "slot = group.next(slot))", "slot = NONE)")));
  }
}
