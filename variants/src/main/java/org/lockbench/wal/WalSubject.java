package org.lockbench.wal;

import java.util.List;
import org.lockbench.backend.Event;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Setup;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.SubjectDefinition;
import org.lockbench.catalog.Variant;
import org.lockbench.catalog.Workload;
import org.lockbench.shmem.LayoutClaim;

/** Should backends copy their WAL records side by side? */
public final class WalSubject implements SubjectDefinition<Wal.Factory> {
  public static final Subject<Wal.Factory> WAL = Subject.of(new WalSubject());

  @Override
  public String name() {
    return "wal";
  }

  @Override
  public String description() {
    return "WAL insertion: every record reaches the disk once, intact and in order";
  }

  @Override
  public String before() {
    return "single-lock";
  }

  @Override
  public String after() {
    return "insert-locks";
  }

  @Override
  public List<Variant<Wal.Factory>> variants() {
    return List.of(
        new Variant<>(
            "single-lock",
            "WALInsertLock covers the reservation, the copy and the change of page",
            "9.3",
            SingleLockWal::new),
        new Variant<>(
            "insert-locks",
            "A spinlock covers the reservation, and one of eight locks the copy",
            "9.4, 9a20a9b2 and 68a2e52b",
            InsertLocksWal::new),
        new Variant<>(
            "atomic-progress",
            "How far the log is copied, written and flushed is read without locks",
            "17, 71e4cc6b, f3ff7bf8 and ee1cbe80",
            AtomicProgressWal::new));
  }

  @Override
  public List<Setting<?>> settings() {
    return WalWorkload.SETTINGS;
  }

  @Override
  public List<Event> events() {
    return List.of(Event.WAL_WRITES, Event.WRITE_LOCKS);
  }

  @Override
  public List<LayoutClaim> layouts() {
    return List.of(
        new LayoutClaim("single-lock", "WALInsertLock", 24, 24, 0, /* ownLine= */ true),
        new LayoutClaim("insert-locks", "WALInsertLock", 32, 128, 0, /* ownLine= */ true),
        new LayoutClaim("insert-locks", "XLogCtlInsert", 24, 24, 0, /* ownLine= */ true),
        new LayoutClaim("insert-locks", "xlblocks", 8, 8, 0, /* ownLine= */ false),
        new LayoutClaim("atomic-progress", "WALInsertLock", 32, 128, 0, /* ownLine= */ true),
        new LayoutClaim("atomic-progress", "XLogCtlInsert", 24, 24, 0, /* ownLine= */ true),
        new LayoutClaim("atomic-progress", "XLogCtl", 56, 56, 0, /* ownLine= */ true));
  }

  @Override
  public Workload workload(Setup setup) {
    return new WalWorkload(setup, /* syncCost= */ 0);
  }
}
