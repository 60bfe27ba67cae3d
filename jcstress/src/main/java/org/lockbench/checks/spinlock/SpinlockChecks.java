package org.lockbench.checks.spinlock;

import static org.lockbench.spinlock.SpinlockSubject.SPINLOCK;

import java.util.List;
import org.lockbench.checks.Check;
import org.lockbench.checks.SeededBug;
import org.lockbench.checks.Suite;
import org.lockbench.checks.SuiteDefinition;

/** The suite of the {@code spinlock} subject. */
public final class SpinlockChecks implements SuiteDefinition {
  private static final String SHARED_SPIN_LOCK = "spinlock/SharedSpinLock.java";

  @Override
  public Suite suite() {
    return new Suite(
        SPINLOCK,
        List.of(
            Check.stress("exclusion", "S1", SpinlockStress.Exclusion.class),
            Check.stress("publication", "S2", SpinlockStress.Publication.class),
            Check.stress("three-lockers", "S1", SpinlockStress.ThreeLockers.class),
            Check.model("increments", "S1, S2, S5, B2", SpinlockModels.Increments::new)
                .schedules(200),
            Check.model("parking", "S1, S2, B2", SpinlockModels.Increments::parkingSoon)
                .schedules(200)
                .only("mcs-park"),
            Check.model("in-order", "S4", SpinlockModels.InOrder::new)
                .schedules(50)
                .only("ticket", "mcs", "clh", "mcs-park", "cc-synch"),
            Check.linearizable(
                    "counter", "S1, S2", LockedCounter.class, LockedCounter.Sequential.class)
                .schedules(200),
            Check.script("stuck", "S3", StuckSpinlock::check).only("tas", "ttas")),
        List.of(
            new SeededBug("store-after-unlock", "ttas", "counter")
                .real("fixed by 584f818b")
                .edit(
                    SHARED_SPIN_LOCK,
                    "int result = section.run(backend); release();",
                    "release(); int result = section.run(backend);"),
            new SeededBug("read-then-store", "tas", "counter")
                .edit(
                    SHARED_SPIN_LOCK,
                    "return getAndSet(CELL, 1) == 0;",
                    "boolean free = isFree(); if (free) { setOpaque(CELL, 1); } return free;"),
            new SeededBug("retry-skips-swap", "ttas", "counter")
                .edit("spinlock/TtasSpinLock.java", "isFree() && tas()", "isFree()"),
            new SeededBug("spins-never-zeroed", "ttas", "stuck")
                .edit("backend/SpinDelay.java", "sleep(); status.set(SPINS, 0);", "sleep();"),
            new SeededBug("unlock-without-release", "ttas", "increments")
                .edit(SHARED_SPIN_LOCK, "setRelease(CELL, 0);", "setOpaque(CELL, 0);"),
            new SeededBug("tickets-compared-by-size", "ticket", "increments")
                .edit(
                    "spinlock/TicketLock.java",
                    "ahead != 0; ahead = ticket - serving()) { backend.spin(ahead);",
                    "serving() < ticket; ) { backend.spin();"),
            new SeededBug("release-ignores-late-link", "mcs", "increments")
                .edit(
                    "spinlock/McsLock.java",
                    "successor == NONE && tail.tryRemove(backend.slot())",
                    "successor == NONE && (tail.tryRemove(backend.slot()) || true)"),
            new SeededBug("grant-overtakes-reset", "mcs", "increments")
                .edit(
                    "spinlock/McsNode.java",
                    "setRelease(NEXT, successor);",
                    "setOpaque(NEXT, successor);"),
            new SeededBug("own-node-reused", "clh", "increments")
                .edit("spinlock/ClhLock.java", "ownNodes.adopt(backend, predecessor);", ""),
            new SeededBug("grant-reads-then-stores", "mcs-park", "parking")
                .edit(
                    "spinlock/McsNode.java",
                    "return getAndSet(STATE, GRANTED) == PARKED;",
                    "boolean parked = getVolatile(STATE) == PARKED; grant(); return parked;"),
            new SeededBug("waiter-forgets-the-sleepers", "futex", "increments")
                .edit(
                    "spinlock/FutexLock.java",
                    "futexWait(backend); }",
                    "futexWait(backend); if (compareAndExchange(STATE, FREE, HELD) == FREE) { break; } }"),
            new SeededBug("lock-tried-once", "flat-combining", "increments")
                .edit(
                    "spinlock/FlatCombiningLock.java",
                    "while (own.isPending()) { if (lock.tasSpin()) {",
                    "for (int turn = 0; own.isPending(); turn++) { if (turn == 0 && lock.tasSpin()) {"),
            new SeededBug("section-not-published", "flat-combining", "increments")
                .edit(
                    "spinlock/FlatCombiningLock.java",
                    "setRelease(PENDING, 1);",
                    "setOpaque(PENDING, 1);"),
            new SeededBug("next-read-after-wake", "cc-synch", "increments")
                .edit(
                    "spinlock/CcSynchLock.java",
                    "node = next;",
                    "node = Math.max(0, nodes[node].next());")));
  }
}
