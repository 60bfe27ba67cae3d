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

/** Must a committer take WALWriteLock to learn that another has flushed its record? */
public final class FlushSubject implements SubjectDefinition<WalFlush.Factory> {
  public static final Subject<WalFlush.Factory> FLUSH = Subject.of(new FlushSubject());

  @Override
  public String name() {
    return "flush";
  }

  @Override
  public String description() {
    return "WAL flush: a commit returns only when its record is durable";
  }

  @Override
  public String before() {
    return "write-lock";
  }

  @Override
  public String after() {
    return "acquire-or-wait";
  }

  @Override
  public List<Variant<WalFlush.Factory>> variants() {
    return List.of(
        new Variant<>(
            "write-lock",
            "Every committer that is not yet served takes WALWriteLock",
            "9.1",
            (memory, wal, delay) -> new WriteLockFlush(wal)),
        new Variant<>(
            "acquire-or-wait",
            "Committers wait for the release, and look again without the lock",
            "9.2, 9b38d46d",
            (memory, wal, delay) -> new AcquireOrWaitFlush(wal)),
        new Variant<>(
            "commit-delay",
            "The leader also sleeps before it syncs, so that more commits join it",
            "9.3, f11e8be3",
            (memory, wal, delay) -> new CommitDelayFlush(wal, delay)));
  }

  @Override
  public List<Setting<?>> settings() {
    return FlushWorkload.SETTINGS;
  }

  @Override
  public List<Event> events() {
    return List.of(Event.SYNCS, Event.WRITE_LOCKS);
  }

  @Override
  public List<LayoutClaim> layouts() {
    return List.of(
        new LayoutClaim("write-lock", "WALWriteLock", 24, 24, 0, /* ownLine= */ true),
        new LayoutClaim("write-lock", "XLogCtl", 32, 32, 0, /* ownLine= */ true),
        new LayoutClaim("acquire-or-wait", "WALWriteLock", 24, 24, 0, /* ownLine= */ true),
        new LayoutClaim("acquire-or-wait", "XLogCtl", 32, 32, 0, /* ownLine= */ true),
        new LayoutClaim("commit-delay", "WALWriteLock", 24, 24, 0, /* ownLine= */ true),
        new LayoutClaim("commit-delay", "XLogCtl", 32, 32, 0, /* ownLine= */ true));
  }

  @Override
  public Workload workload(Setup setup) {
    return new FlushWorkload(setup);
  }
}
