package org.lockbench.procarray;

import static org.lockbench.catalog.Trait.RECONSTRUCTION;
import static org.lockbench.procarray.ProcarraySubject.PROCARRAY;

import java.util.List;
import org.lockbench.backend.Event;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Setup;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.SubjectDefinition;
import org.lockbench.catalog.Variant;
import org.lockbench.catalog.Workload;
import org.lockbench.catalog.internal.Patch;
import org.lockbench.shmem.LayoutClaim;

/** Should each backend's PGXACT have a cache line of its own? */
public final class PgxactSubject implements SubjectDefinition<Pgxact.Factory>, Patch.OnTour {
  public static final Subject<Pgxact.Factory> PGXACT = Subject.of(new PgxactSubject());

  @Override
  public String name() {
    return "pgxact";
  }

  @Override
  public String description() {
    return "Where backends advertise their xids: snapshots are consistent and horizons safe";
  }

  @Override
  public String before() {
    return "packed";
  }

  @Override
  public String after() {
    return "padded";
  }

  @Override
  public Patch patch() {
    return new Patch(
        3, "gives each backend's PGXACT a cache line of its own", /* formsGroups= */ false);
  }

  @Override
  public List<Variant<Pgxact.Factory>> variants() {
    return List.of(
        new Variant<>(
            "packed",
            "12 bytes each, so five or six backends write to one line",
            "9.2, ed0b409d",
            PgxactArray.packed(/* reducedAccess= */ false)),
        new Variant<>(
            "padded",
            "Each entry has a line to itself",
            "the PGXACT thread, never committed",
            PgxactArray.padded(/* reducedAccess= */ false),
            RECONSTRUCTION),
        new Variant<>(
            "reduced-access",
            "Packed, and a transaction's end zeroes xmin once instead of twice",
            "10, 6bad580d",
            PgxactArray.packed(/* reducedAccess= */ true)),
        new Variant<>(
            "padded-reduced",
            "Both of those patches",
            "the PGXACT thread, never committed",
            PgxactArray.padded(/* reducedAccess= */ true),
            RECONSTRUCTION),
        new Variant<>(
            "dense",
            "Snapshots scan an array of xids alone, and are reused until a transaction ends",
            "14, 941697c3 and 623a9ba7",
            DensePgxact::new));
  }

  /** Mostly pgbench's select-only transaction, with enough writers that snapshots change. */
  @Override
  public List<Setting<?>> settings() {
    return SnapshotWorkload.settings(
        /* writePercent= */ 10,
        /* snapshots= */ 2,
        Setting.variantOf(PROCARRAY, "batched"),
        "atomic-queue-bit");
  }

  @Override
  public List<Event> events() {
    return List.of(Event.GROUPS, Event.GROUP_MEMBERS);
  }

  @Override
  public List<LayoutClaim> layouts() {
    return List.of(
        new LayoutClaim("packed", "PGXACT", 12, 12, 0, /* ownLine= */ false),
        new LayoutClaim("padded", "PGXACT", 12, 128, 0, /* ownLine= */ true),
        new LayoutClaim("reduced-access", "PGXACT", 12, 12, 0, /* ownLine= */ false),
        new LayoutClaim("padded-reduced", "PGXACT", 12, 128, 0, /* ownLine= */ true),
        new LayoutClaim("dense", "ProcGlobal.xids", 4, 4, 0, /* ownLine= */ false),
        new LayoutClaim("dense", "PGPROC.xact", 16, 128, 0, /* ownLine= */ true));
  }

  @Override
  public Workload workload(Setup setup) {
    return new SnapshotWorkload(setup);
  }
}
