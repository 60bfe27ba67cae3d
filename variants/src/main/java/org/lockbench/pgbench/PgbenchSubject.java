package org.lockbench.pgbench;

import java.util.List;
import java.util.Optional;
import org.lockbench.backend.Event;
import org.lockbench.catalog.Release;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Setup;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.SubjectDefinition;
import org.lockbench.catalog.Variant;
import org.lockbench.catalog.Workload;

/** What are the patches worth together, as PostgreSQL's releases combined them? */
public final class PgbenchSubject implements SubjectDefinition<Release> {
  public static final Subject<Release> PGBENCH = Subject.of(new PgbenchSubject());

  @Override
  public String name() {
    return "pgbench";
  }

  @Override
  public String description() {
    return "The lock traffic of whole transactions, through every structure: balances add up";
  }

  @Override
  public String before() {
    return "pg9.4";
  }

  @Override
  public String after() {
    return "pg17";
  }

  @Override
  public List<Variant<Release>> variants() {
    return List.of(
        new Variant<>(
            "pg9.1",
            "One WAL insertion lock, and every relation lock in the shared table",
            "9.1",
            Releases.PG9_1),
        new Variant<>(
            "pg9.4",
            "Adds fast-path locks, PGXACT, lock-free polls, group commit and 8 WAL insertion locks",
            "9.4",
            Releases.PG9_4),
        new Variant<>(
            "pg9.5",
            "Adds atomic LWLocks, 128 partitions and the lockless sweep",
            "9.5",
            Releases.PG9_5),
        new Variant<>(
            "pg9.6",
            "Adds CAS pins, 32 freelists, batched ProcArray removal and 128 CLOG buffers",
            "9.6",
            Releases.PG9_6),
        new Variant<>(
            "pg11", "Adds CLOG group updates and reduced PGXACT access", "11", Releases.PG11),
        new Variant<>("pg14", "Adds dense xid arrays and snapshot reuse", "14", Releases.PG14),
        new Variant<>(
            "pg17",
            "Adds CLOG banks, one-partition eviction, constant-time dequeue and atomic WAL progress",
            "17",
            Releases.PG17),
        new Variant<>("pg18", "Adds groups of fast-path slots", "18", Releases.PG18),
        new Variant<>(
            "pg19", "Moves the content lock into the buffer's state word", "19", Releases.PG19),
        new Variant<>(
            "best",
            "17 with fetch-add unpins and our own three variants",
            "lockbench",
            Releases.BEST));
  }

  @Override
  public Optional<Variant<Release>> unlistedVariant(String name) {
    return MailBuilds.named(name);
  }

  @Override
  public List<Setting<?>> settings() {
    return PgbenchWorkload.SETTINGS;
  }

  @Override
  public List<Event> events() {
    return List.of(
        Event.GROUPS, Event.GROUP_MEMBERS, Event.PAGE_READS, Event.PAGE_WRITES, Event.SYNCS);
  }

  @Override
  public Workload workload(Setup setup) {
    return new PgbenchWorkload(setup);
  }
}
