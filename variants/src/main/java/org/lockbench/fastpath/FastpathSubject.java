package org.lockbench.fastpath;

import java.util.List;
import org.lockbench.backend.Event;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Setup;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.SubjectDefinition;
import org.lockbench.catalog.Variant;
import org.lockbench.catalog.Workload;
import org.lockbench.shmem.LayoutClaim;

/** Must a lock that hardly ever conflicts go through a shared table? */
public final class FastpathSubject implements SubjectDefinition<RelationLocks.Factory> {
  public static final Subject<RelationLocks.Factory> FASTPATH = Subject.of(new FastpathSubject());

  @Override
  public String name() {
    return "fastpath";
  }

  @Override
  public String description() {
    return "Locking relations: conflicting holds never overlap, and every waiter is granted its lock";
  }

  @Override
  public String before() {
    return "shared-table";
  }

  @Override
  public String after() {
    return "slots-16";
  }

  @Override
  public List<Variant<RelationLocks.Factory>> variants() {
    return List.of(
        new Variant<>(
            "shared-table",
            "Every lock goes into a table with 16 partitions",
            "9.1",
            SharedTableLocks::new),
        new Variant<>(
            "slots-16",
            "A backend keeps weak locks on up to 16 relations in its own PGPROC",
            "9.2, 3cba8999",
            SlotLocks::sixteen),
        new Variant<>(
            "slot-groups",
            "As many groups of 16 slots as maxLocks needs; a relation can use only one of them",
            "18, c4d5cb71",
            SlotLocks::inGroups));
  }

  @Override
  public List<Setting<?>> settings() {
    return FastpathWorkload.SETTINGS;
  }

  @Override
  public List<Event> events() {
    return List.of(Event.FAST_GRANTS, Event.SLOT_OVERFLOWS, Event.TRANSFERS);
  }

  /** The elements are PostgreSQL's 152 and 56 bytes, behind a {@code HASHELEMENT} of 16. */
  @Override
  public List<LayoutClaim> layouts() {
    return List.of(
        new LayoutClaim("shared-table", "LOCK element", 168, 168, 0, /* ownLine= */ false),
        new LayoutClaim("shared-table", "PROCLOCK element", 72, 72, 0, /* ownLine= */ false),
        new LayoutClaim("shared-table", "lock partition", 24, 32, 0, /* ownLine= */ false),
        new LayoutClaim("slots-16", "PGPROC fast path", 104, 128, 0, /* ownLine= */ false),
        new LayoutClaim("slot-groups", "PGPROC fast path", 32, 128, 0, /* ownLine= */ true),
        new LayoutClaim("slot-groups", "fast-path slots", 288, 288, 0, /* ownLine= */ false));
  }

  @Override
  public Workload workload(Setup setup) {
    return new FastpathWorkload(setup);
  }
}
