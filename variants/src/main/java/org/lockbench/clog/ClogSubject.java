package org.lockbench.clog;

import static org.lockbench.catalog.Trait.RECONSTRUCTION;

import java.util.List;
import org.lockbench.backend.Event;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Setup;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.SubjectDefinition;
import org.lockbench.catalog.Variant;
import org.lockbench.catalog.Workload;
import org.lockbench.catalog.internal.Patch;

/** Does it pay to let one leader record a whole group of commits? */
public final class ClogSubject implements SubjectDefinition<Clog.Factory>, Patch.OnTour {
  public static final Subject<Clog.Factory> CLOG = Subject.of(new ClogSubject());

  @Override
  public String name() {
    return "clog";
  }

  @Override
  public String description() {
    return "The commit log: no status is lost, and no subtransaction commits before its parent";
  }

  @Override
  public String before() {
    return "control-lock";
  }

  @Override
  public String after() {
    return "group-update";
  }

  @Override
  public Patch patch() {
    return new Patch(
        5,
        "lets one leader record the commits of all who wait for the lock",
        /* formsGroups= */ true);
  }

  @Override
  public List<Variant<Clog.Factory>> variants() {
    return List.of(
        new Variant<>(
            "control-lock",
            "Every writer takes CLogControlLock exclusively",
            "9.6",
            (memory, settings, lwlocks, running) -> new ControlLockClog(memory, settings, lwlocks)),
        new Variant<>(
            "group-update",
            "When the lock is busy, one leader writes for a whole group",
            "11, baaf272a",
            GroupUpdateClog::withOneLock),
        new Variant<>(
            "granular-locking",
            "Writers share the control lock, and take a lock on the page",
            "the CLOG thread, never committed",
            (memory, settings, lwlocks, running) ->
                new GranularLockingClog(memory, settings, lwlocks),
            RECONSTRUCTION),
        new Variant<>(
            "no-content-lock",
            "Writers share the control lock, and set each status by CAS",
            "the CLOG thread, never committed",
            (memory, settings, lwlocks, running) ->
                new NoContentLockClog(memory, settings, lwlocks),
            RECONSTRUCTION),
        new Variant<>(
            "banks",
            "Group update, with a lock for every 16 buffers",
            "17, 53c2a97a",
            GroupUpdateClog::withBanks));
  }

  @Override
  public List<Setting<?>> settings() {
    return ClogWorkload.SETTINGS;
  }

  @Override
  public List<Event> events() {
    return List.of(Event.GROUPS, Event.GROUP_MEMBERS, Event.PAGE_READS, Event.PAGE_WRITES);
  }

  @Override
  public Workload workload(Setup setup) {
    return new ClogWorkload(setup);
  }
}
