package org.lockbench.procarray;

import static org.lockbench.procarray.PgxactSubject.PGXACT;

import java.util.List;
import org.lockbench.backend.Event;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Setup;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.SubjectDefinition;
import org.lockbench.catalog.Variant;
import org.lockbench.catalog.Workload;
import org.lockbench.catalog.internal.Patch;

/** Does it pay to let one leader end a whole group of transactions? */
public final class ProcarraySubject implements SubjectDefinition<XidEnding.Factory>, Patch.OnTour {
  public static final Subject<XidEnding.Factory> PROCARRAY = Subject.of(new ProcarraySubject());

  @Override
  public String name() {
    return "procarray";
  }

  @Override
  public String description() {
    return "Ending a transaction: no xid leaves the running set while a snapshot is being built";
  }

  @Override
  public String before() {
    return "exclusive";
  }

  @Override
  public String after() {
    return "batched";
  }

  @Override
  public Patch patch() {
    return new Patch(
        6,
        "lets one leader end the transactions of all who wait for the lock",
        /* formsGroups= */ true);
  }

  @Override
  public List<Variant<XidEnding.Factory>> variants() {
    return List.of(
        new Variant<>(
            "exclusive",
            "Every committer takes ProcArrayLock",
            "9.5",
            (memory, backends, lock, clearer) -> new ExclusiveEnding(lock, clearer)),
        new Variant<>(
            "batched",
            "When the lock is busy, one leader clears a whole group",
            "9.6, 0e141c0f",
            BatchedEnding::new));
  }

  /** Like pgbench's TPC-B transaction. */
  @Override
  public List<Setting<?>> settings() {
    return SnapshotWorkload.settings(
        /* writePercent= */ 100,
        /* snapshots= */ 10,
        Setting.variantOf(PGXACT, "packed"),
        "atomic");
  }

  @Override
  public List<Event> events() {
    return List.of(Event.GROUPS, Event.GROUP_MEMBERS);
  }

  @Override
  public Workload workload(Setup setup) {
    return new SnapshotWorkload(setup);
  }
}
