package org.lockbench.run;

import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;

/**
 * Keeps two runs from measuring each other. It holds JMH's own lock file for the whole run, so it
 * also keeps out other projects' benchmarks. The system frees it however the process ends.
 */
public final class MachineLock {
  private static final String JMH_IGNORES_LOCK = "jmh.ignoreLock";
  private static final boolean WAIVED_BY_USER = Boolean.getBoolean(JMH_IGNORES_LOCK);

  private MachineLock() {}

  /** Waits for the lock, saying why, and then works. JMH's runner must not have been used yet. */
  public static void holding(PrintWriter err, Runnable work) {
    holding(new Notices(err), work);
  }

  static void holding(Notices notices, Runnable work) {
    // JMH would take and drop the lock around each fork.
    System.setProperty(JMH_IGNORES_LOCK, "true");
    if (WAIVED_BY_USER) {
      warnOfLoad(notices);
      work.run();
      return;
    }
    Path file = file();
    try (FileChannel channel = open(file)) {
      if (channel.tryLock() == null) {
        notices.tell(
            "Waiting for another benchmark run to end: two at once would spoil each other's"
                + " figures. It holds "
                + file
                + ". Ctrl-C gives up.");
        channel.lock();
      } else {
        // After a wait, the load average would be that of the run that has just ended.
        warnOfLoad(notices);
      }
      work.run();
    } catch (IOException e) {
      throw new RunFailure(
          "cannot lock %s: %s; LOCKBENCH_LOCK names another file"
              .formatted(file, WholeFiles.reason(e)),
          "",
          e);
    }
  }

  private static void warnOfLoad(Notices notices) {
    double load = ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage();
    if (load > Pace.cpus()) {
      notices.warn(
          String.format(
              Locale.ROOT,
              "warning: the load average is %.2f on %d CPUs; unless that comes from a run that has"
                  + " just ended, other work will distort the figures",
              load,
              Pace.cpus()));
    }
  }

  /** The file stays, and the next run may be another user's. */
  private static FileChannel open(Path file) throws IOException {
    if (!Files.exists(file) && file.toFile().createNewFile()) {
      boolean unused = file.toFile().setWritable(true, false);
    }
    return FileChannel.open(file, WRITE);
  }

  private static Path file() {
    String chosen =
        System.getProperty(
            "lockbench.lock", Objects.requireNonNullElse(System.getenv("LOCKBENCH_LOCK"), ""));
    return chosen.isEmpty()
        ? Path.of(System.getProperty("java.io.tmpdir"), "jmh.lock")
        : Path.of(chosen);
  }
}
