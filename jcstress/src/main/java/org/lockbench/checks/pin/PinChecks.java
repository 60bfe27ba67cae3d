package org.lockbench.checks.pin;

import static org.lockbench.pin.PinSubject.PIN;

import java.util.List;
import org.lockbench.checks.Check;
import org.lockbench.checks.SeededBug;
import org.lockbench.checks.Suite;
import org.lockbench.checks.SuiteDefinition;

/** The suite of the {@code pin} subject. {@link DescriptorChecks} adds the other layouts. */
public final class PinChecks implements SuiteDefinition {
  private static final String CAS = "pin/CasBackoffPin.java";
  private static final String FETCH_ADD = "pin/FetchAddPin.java";
  private static final String MERGED = "merged-lock";
  private static final String MERGED_LOCK = "pin/MergedLock.java";
  private static final String CONTENT = "P1, P6, P7, B2";

  @Override
  public Suite suite() {
    return new Suite(
        PIN,
        List.of(
            Check.stress("pins-and-flags", "P1, P2, P3", PinStress.PinsAndFlags.class),
            Check.stress("retag", "P1, P3, P4", PinStress.Retag.class),
            Check.stress("cleanup-wakes", "P1, P5", PinStress.Cleanup.class),
            Check.stress("last-leaver", "P1, P5", PinStress.LastLeaver.class),
            Check.stress("two-leavers", "P1, P5", PinStress.TwoLeavers.class),
            Check.stress("updaters", CONTENT, ContentLockStress.class).only(MERGED),
            Check.script("usage", "P1, P2", Usage::check),
            Check.model("eviction", "P1, P3, P4", PinModels.Eviction::new).schedules(500),
            Check.model("dirtying", "P1, P3", PinModels.Dirtying::new).schedules(100),
            Check.model("two-cleaners", "P1, P5", PinModels.TwoCleaners::new)
                .schedules(100)
                .only("spinlock", MERGED),
            Check.model("cleanup", "P1, P5, B2", PinModels.Cleanup::new),
            Check.model("stray-cleanup", "P1, P5", PinModels.StrayCleanup::new).schedules(500),
            Check.model("visitors", "P2, P3, " + CONTENT, ContentLockModels.Visitors::new)
                .schedules(300)
                .only(MERGED),
            Check.model("writers-out", CONTENT, ContentLockModels.WritersOut::new)
                .schedules(300)
                .only(MERGED),
            Check.model("beside-reader", CONTENT, ContentLockModels.BesideReader::new)
                .schedules(100)
                .only(MERGED),
            Check.model("cleanup-of-holders", "P5, " + CONTENT, ContentLockModels.Cleanup::new)
                .schedules(300)
                .only(MERGED),
            Check.linearizable(
                    "state", "P1, P2, P3", HeaderState.class, HeaderState.Sequential.class)
                .schedules(600)),
        List.of(
            new SeededBug("cleanup-misses-unpin", "fetch-add", "cleanup")
                .real("version 19 development")
                .edit(FETCH_ADD, "refcount(flagged) > 1", "true"),
            // x86 and Lincheck keep stores in order, so the edit itself delays the tag's store.
            new SeededBug("barrier-after-unlock", "cas-backoff", "eviction")
                .real("48354581")
                .edit(
                    "descriptor/SharedDescriptor.java",
                    "setRelease(STATE, state);",
                    "setOpaque(STATE, state); java.lang.invoke.VarHandle.releaseFence();"),
            new SeededBug("ring-rule-dropped", "cas-backoff", "usage")
                .real("48354581")
                .edit(CAS, "rule.edit()", "StateEdit.PIN"),
            new SeededBug("subtract-with-stored-unlock", "fetch-add", "eviction")
                .edit(
                    FETCH_ADD,
                    "buffer.fetchAddState((edited & ~LOCKED) - locked);",
                    "buffer.releaseState(edited & ~LOCKED);"),
            new SeededBug("merged-cleanup-misses-unpin", MERGED, "cleanup")
                .real("fixed by 8d85cb88")
                .edit(FETCH_ADD, "refcount(flagged) > 1", "true"),
            new SeededBug("stored-unlock-drops-holds", MERGED, "visitors")
                .edit(
                    MERGED_LOCK,
                    "int seen = buffer.casState(state, (state & ~cleared) | raised);",
                    "int seen = state; buffer.releaseState((state & ~cleared) | raised);"),
            new SeededBug("wake-stays-in-progress", MERGED, "visitors")
                .edit(MERGED_LOCK, "edit(backend, WAKE_IN_PROGRESS, 0);", ""),
            new SeededBug("share-exclusive-wakes-nobody", MERGED, "beside-reader")
                .edit(MERGED_LOCK, "|| mode == ContentMode.SHARE_EXCLUSIVE", ""),
            new SeededBug("joint-release-forgets-cleaner", MERGED, "cleanup-of-holders")
                .edit(
                    "pin/MergedLockPin.java",
                    "signalWaiter(backend, buffer, lock.release(",
                    "Integer.signum(lock.release("),
            new SeededBug("unpinned-before-unlock", MERGED, "visitors")
                .edit(
                    "pin/MergedLockPin.java",
                    "signalWaiter(backend, buffer, lock.release(backend, ContentMode.of(mode), ONE_REFERENCE));",
                    "unpin(backend, buffer); lock.release(backend, mode);"),
            new SeededBug("pin-ignores-header-lock", "cas", "state")
                .edit(
                    CAS,
                    "return has(state, LOCKED) ? waitHeaderUnlocked(backend, buffer) : state;",
                    "return state;"),
            new SeededBug("unpin-never-signals", "spinlock", "cleanup")
                .edit("pin/SpinlockPin.java", "unlockHeaderAndSignal(", "unlockHeader("),
            new SeededBug("state-stored-without-cas", "cas-backoff", "pins-and-flags")
                .edit(
                    CAS,
                    "seen = buffer.casState(state, state + edit.changeTo(headerOf(state)));",
                    "buffer.releaseState(edit.applyTo(state)); seen = state;")));
  }
}
