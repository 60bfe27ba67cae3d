package org.lockbench.reproduce;

import static org.lockbench.reproduce.Claim.Expected.FASTER;
import static org.lockbench.reproduce.Claim.Expected.LEVEL;
import static org.lockbench.reproduce.Claim.Expected.NOT_MODELLED;
import static org.lockbench.reproduce.Claim.Expected.SLOWER;
import static org.lockbench.reproduce.Claim.Expected.STEADIER;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.lockbench.internal.UsageException;
import org.lockbench.reproduce.Mail.Machine;
import org.lockbench.reproduce.Point.Build;
import org.lockbench.reproduce.Point.Setting;

/** The matrix and the claims of each thread. */
final class Mails {
  private static final String PGBENCH = "pgbench";

  private static final Machine EIGHT_SOCKETS =
      new Machine("not named; taken as 64 cores with 128 threads", 64, 128, "xeon-64");

  static final List<Mail> ALL =
      List.of(eviction(), freelist(), pin(), clog(), pgxact(), procarray());

  private Mails() {}

  static Mail named(String name) {
    return ALL.stream()
        .filter(mail -> mail.name().equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                UsageException.unknown(
                    "unknown thread", name, ALL.stream().map(Mail::name).toList()));
  }

  private static Mail eviction() {
    List<Build> builds =
        builds("eviction", "master", "128-partitions", "replacement-patch", "both");
    List<Integer> clients = List.of(1, 8, 16, 32, 48, 64, 80, 96);
    Table small = new Table(script("select-only", 1000), builds, clients);
    Table large = new Table(script("select-only", 3000), builds, clients);
    return new Mail(
        "eviction",
        "Scaling shared buffer eviction",
        "Robert Haas, pgsql-hackers, September 2014",
        new Machine("POWER7, taken as 16 cores with 64 threads", 16, 64, "power7"),
        PGBENCH,
        List.of(small, large),
        List.of(
            new Claim(
                "With one client, the two patches change nothing",
                LEVEL,
                small.overBaseline("both", 1),
                large.overBaseline("both", 1)),
            new Claim(
                "At 96 clients, 128 partitions gain by themselves",
                FASTER,
                small.overBaseline("128-partitions", 96),
                large.overBaseline("128-partitions", 96)),
            new Claim(
                "At 96 clients, the replacement patch by itself changes nothing",
                LEVEL,
                large.overBaseline("replacement-patch", 96)),
            new Claim(
                "At 96 clients, both together beat master and either patch alone",
                FASTER,
                Stream.of(small, large)
                    .flatMap(
                        table ->
                            Stream.of("master", "128-partitions", "replacement-patch")
                                .map(other -> table.contrast(other, "both", 96)))
                    .toList())));
  }

  private static Mail freelist() {
    List<Table> tables = Stream.of(16, 32, 64, 128).map(Mails::freelistTable).toList();
    Table few = tables.get(0);
    Table many = tables.get(3);
    return new Mail(
        "freelist",
        "Patch: fix lock contention for HASHHDR.mutex",
        "Aleksander Alekseev, pgsql-hackers, December 2015",
        new Machine("60 cores", 60, 60, "xeon-60"),
        "freelist",
        tables,
        List.of(
            new Claim(
                "More lock partitions slow a single freelist down",
                SLOWER,
                new Contrast(few.at("master", 64), many.at("master", 64))),
            new Claim(
                "More lock partitions speed a spinlock array up",
                FASTER,
                new Contrast(few.at("spinlock-array", 64), many.at("spinlock-array", 64))),
            new Claim(
                "A spinlock array beats a single freelist",
                FASTER,
                tables.stream().map(table -> table.overBaseline("spinlock-array", 64)).toList()),
            new Claim(
                "No locks at all is faster still",
                FASTER,
                tables.stream()
                    .map(table -> table.contrast("spinlock-array", "no-locks", 64))
                    .toList()),
            new Claim(
                "The sharded list gains from larger batches (AN)",
                FASTER,
                many.contrast("sharded PN=8 AN=2", "sharded PN=8 AN=8", 64)),
            new Claim(
                "The sharded list gains from more shards (PN)",
                FASTER,
                many.contrast("sharded PN=4 AN=4", "sharded PN=16 AN=4", 64))));
  }

  private static Table freelistTable(int partitions) {
    List<Build> builds = new ArrayList<>();
    builds.add(new Build("master", Map.of("variant", "single-spinlock")));
    for (String variant : List.of("no-locks", "lwlock", "spinlock", "spinlock-array")) {
      builds.add(new Build(variant, Map.of("variant", variant)));
    }
    for (String shards : partitions == 128 ? List.of("4", "8", "16") : List.<String>of()) {
      for (String batch : List.of("2", "4", "8")) {
        builds.add(
            new Build(
                "sharded PN=" + shards + " AN=" + batch,
                Map.of("variant", "sharded", "shards", shards, "batch", batch)));
      }
    }
    Setting setting =
        new Setting("lock-partitions=" + partitions, Map.of("partitions", "" + partitions));
    return new Table(setting, builds, List.of(64));
  }

  private static Mail pin() {
    List<Build> builds = new ArrayList<>(builds("pin", "master", "3fed4174", "andres"));
    // Both have the 80-byte descriptor, and nothing else that differs between them exists here.
    builds.add(1, new Build("6150a1b0", builds.get(0).params()));
    Table cold = new Table(prewarm("cold", "none"), builds, List.of(64));
    Table warm = new Table(prewarm("prewarmed", "ordered"), builds, List.of(64));
    return new Mail(
        "pin",
        "Move PinBuffer and UnpinBuffer to atomics",
        "Robert Haas, pgsql-hackers, April 2016",
        new Machine("POWER, taken as 24 cores with 192 threads", 24, 192, "power8"),
        PGBENCH,
        List.of(cold, warm),
        List.of(
            new Claim(
                "CAS pins beat master (the mail's own nine runs leave this undecided)",
                FASTER,
                warm.overBaseline("andres", 64)),
            new Claim(
                "Growing the descriptor from 64 to 80 bytes was a regression",
                SLOWER,
                warm.contrast("3fed4174", "6150a1b0", 64)),
            new Claim(
                "Prewarming in a fixed order narrows the spread between runs",
                STEADIER,
                Stream.of("master", "3fed4174", "andres")
                    .map(build -> new Contrast(cold.at(build, 64), warm.at(build, 64)))
                    .toList()),
            new Claim("Master performs as 6150a1b0 did", NOT_MODELLED)));
  }

  private static Setting prewarm(String name, String prewarm) {
    return new Setting(
        "select-only scale=300 " + name,
        Map.of("script", "select-only", "scale", "300", "prewarm", prewarm));
  }

  private static Mail clog() {
    List<Build> builds =
        builds("clog", "master", "granular-locking", "no-content-lock", "group-update");
    List<Integer> clients = List.of(64, 128, 192);
    Table old = new Table(kernel("savepoints", "3.19"), builds, clients);
    Table recent = new Table(kernel("savepoints", "4.5.5"), builds, clients);
    Table tpcb = new Table(kernel("tpcb", "3.19"), builds, clients);
    return new Mail(
        "clog",
        "Speed up Clog Access by increasing CLOG buffers",
        "Tomas Vondra, pgsql-hackers, October 2016",
        new Machine("not named; taken as 32 cores with 64 threads", 32, 64, "xeon-32"),
        PGBENCH,
        List.of(old, recent, tpcb),
        List.of(
            new Claim(
                "With savepoints, group update gains at 128 and 192 clients",
                FASTER,
                old.overBaseline("group-update", 128),
                old.overBaseline("group-update", 192)),
            new Claim(
                "With savepoints, the other two patches gain at 128 clients",
                FASTER,
                old.overBaseline("granular-locking", 128),
                old.overBaseline("no-content-lock", 128)),
            new Claim(
                "On tpcb, group update changes nothing",
                LEVEL,
                clients.stream().map(count -> tpcb.overBaseline("group-update", count)).toList()),
            new Claim("The gains vanish on kernels from 4.3 on", NOT_MODELLED)));
  }

  /** The kernel is the user's, so both of the mail's stand beside the same measurements. */
  private static Setting kernel(String script, String version) {
    return new Setting(script + " kernel=" + version, Map.of("script", script));
  }

  private static Mail pgxact() {
    List<Build> builds = builds("pgxact", "master", "reduced-access");
    List<Integer> clients = List.of(4, 8, 16, 32, 64, 72, 128, 180, 196, 256);
    Table reads = new Table(script("select-only", 300), builds, clients);
    Table writes = new Table(script("tpcb", 300), builds, clients);
    return new Mail(
        "pgxact",
        "Should we cacheline align PGXACT?",
        "Ashutosh Sharma, pgsql-hackers, 2017",
        EIGHT_SOCKETS,
        PGBENCH,
        List.of(reads, writes),
        List.of(
            new Claim(
                "Touching PGXACT less speeds up select-only at 128 and 180 clients",
                FASTER,
                reads.overBaseline("reduced-access", 128),
                reads.overBaseline("reduced-access", 180)),
            new Claim(
                "On tpcb it changes nothing",
                LEVEL,
                writes.overBaseline("reduced-access", 128),
                writes.overBaseline("reduced-access", 180))));
  }

  /** The mails have no table for this patch, so the matrix and the machine are our choice. */
  private static Mail procarray() {
    Table writes =
        new Table(
            script("tpcb", 300), builds("procarray", "master", "batched"), List.of(1, 128, 256));
    return new Mail(
        "procarray",
        "Batched ProcArray removal, commit 0e141c0f",
        "",
        EIGHT_SOCKETS,
        PGBENCH,
        List.of(writes),
        List.of(
            new Claim(
                "With one client, batching changes nothing",
                LEVEL,
                writes.overBaseline("batched", 1)),
            new Claim(
                "Batching gains when many clients commit at once",
                FASTER,
                writes.overBaseline("batched", 128),
                writes.overBaseline("batched", 256))));
  }

  private static Setting script(String script, int scale) {
    return new Setting(script + " scale=" + scale, Map.of("script", script, "scale", "" + scale));
  }

  private static List<Build> builds(String mail, String... names) {
    return Stream.of(names)
        .map(name -> new Build(name, Map.of("variant", mail + "." + name)))
        .toList();
  }
}
