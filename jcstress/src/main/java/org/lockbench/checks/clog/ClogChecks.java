package org.lockbench.checks.clog;

import static org.lockbench.clog.ClogSubject.CLOG;

import java.util.List;
import org.lockbench.checks.Check;
import org.lockbench.checks.SeededBug;
import org.lockbench.checks.Suite;
import org.lockbench.checks.SuiteDefinition;

/** The suite of the {@code clog} subject. */
public final class ClogChecks implements SuiteDefinition {
  private static final String GROUP_UPDATE = "clog/GroupUpdateClog.java";
  private static final String SLRU = "clog/Slru.java";
  private static final String[] GROUPING = {"group-update", "banks"};

  @Override
  public Suite suite() {
    return new Suite(
        CLOG,
        List.of(
            Check.stress("one-follower", "C1, C2, G1, B2", ClogStress.OneFollower.class),
            Check.stress("two-followers", "C1, C2, G1, B2", ClogStress.TwoFollowers.class),
            Check.stress("evicted-tree", "C1, C3, C4, C5", ClogStress.Tree.class),
            Check.model("eviction", "C1, C4, C5, C6", ClogModels.Eviction::new).schedules(150),
            Check.model("truncation", "C1, C4, C5", ClogModels.Truncation::new).schedules(60),
            Check.model("two-truncations", "C1, C4, C5", ClogModels.TwoTruncations::new)
                .only("control-lock", "banks")
                .schedules(60),
            Check.script("holds", "C1, C6", () -> new Holds().check())
                .only("control-lock", "group-update"),
            Check.model("tree", "C1, C3", ClogModels.Tree::onTwoPages).schedules(80),
            Check.model("page-tree", "C1, C3", ClogModels.Tree::onOnePage).schedules(40),
            Check.model("group", "C1, C2, G1, G2, G3, B2", ClogModels.Group::new).schedules(150),
            Check.model("mixed-pages", "C1, C2, G3", ClogModels.MixedPages::new)
                .only(GROUPING)
                .schedules(100),
            Check.model("head-returns", "C1, C4, G1, G3", HeadChanges.SameBackend::new)
                .only(GROUPING)
                .schedules(100),
            Check.model("head-replaced", "C1, G1, G3", HeadChanges.OtherBackend::new)
                .only(GROUPING)
                .schedules(100),
            Check.linearizable("statuses", "C1, C2", Statuses.class, Statuses.Sequential.class)
                .schedules(80)),
        List.of(
            new SeededBug("savepoint-joins-group", "group-update", "group")
                .real("ccce90b3")
                .edit(
                    GROUP_UPDATE,
                    "allOnThisPage && isAdvertised(backend.slot(), xid, subxids)",
                    "allOnThisPage"),
            new SeededBug("outsider-keeps-link", "group-update", "head-replaced")
                .real("bug 17072, fixed by b786304c")
                .edit("group/GroupList.java", "self.setNext(NONE);", ""),
            new SeededBug("one-page-for-the-group", "group-update", "head-returns")
                .edit(GROUP_UPDATE, "int page = request.page();", "int page = ownPage;"),
            new SeededBug("one-bank-for-the-group", "banks", "head-returns")
                .edit(GROUP_UPDATE, "slru.bankOf(page) != slru.bankOf(lockedPage)", "false"),
            new SeededBug("plain-update-under-shared-lock", "no-content-lock", "group")
                .edit(
                    "clog/NoContentLockClog.java",
                    "setAtomically(backend, slot, xid, status)",
                    "set(slot, xid, status)"),
            new SeededBug("cleaned-after-the-write", "control-lock", "eviction")
                .edit(
                    SLRU,
                    "disk.write(backend, page, buffers, slot); endIo(backend, bank, slot);",
                    """
                      disk.write(backend, page, buffers, slot);
                      endIo(backend, bank, slot);
                      slots.setDirty(slot, false);
                      """),
            new SeededBug("reader-ignores-pending-read", "granular-locking", "eviction")
                .edit(SLRU, "slot != ABSENT && slots.state(slot) != READING", "slot != ABSENT"),
            new SeededBug("far-subxids-commit-first", "control-lock", "tree")
                .edit(
                    "clog/PostgresClog.java",
                    "setByPages(backend, subxids, onTopPage, SUB_COMMITTED);",
                    "setByPages(backend, subxids, onTopPage, COMMITTED);"),
            new SeededBug("only-newest-member-served", "group-update", "one-follower")
                .edit(GROUP_UPDATE, "member = group.next(member))", "member = NONE)")));
  }
}
