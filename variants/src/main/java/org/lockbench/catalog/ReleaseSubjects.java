package org.lockbench.catalog;

import java.util.List;

/** The patches together, as PostgreSQL's releases combined them. */
public final class ReleaseSubjects {
  public static final Subject<Release> PGBENCH =
      new Subject<>(
          "pgbench",
          "The lock traffic of whole transactions, through every structure: balances add up",
          "pg9.4",
          "pg17",
          List.of(
              new Variant<>("pg9.4", "Before the patches", "9.4", Releases.PG9_4),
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
              new Variant<>(
                  "pg14", "Adds dense xid arrays and snapshot reuse", "14", Releases.PG14),
              new Variant<>("pg17", "Adds CLOG banks and 1,024 CLOG buffers", "17", Releases.PG17),
              new Variant<>(
                  "best",
                  "17 with fetch-add unpins and our own three variants",
                  "lockbench",
                  Releases.BEST)),
          MailBuilds::named);

  private ReleaseSubjects() {}
}
