package org.lockbench.compare.internal;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lockbench.results.Host;
import org.lockbench.results.Result;
import org.lockbench.results.ResultSet;

/**
 * Tells the JVM flags that a user gave from those that some release of lockbench adds to a fork.
 */
public final class UserFlags {
  /** They vary with the variant, the JDK and the release, and no user can make them equal. */
  private static final List<String> OURS =
      List.of(
          "-XX:+UseG1GC",
          "-XX:G1HeapRegionSize=1m",
          "-XX:ObjectAlignmentInBytes=64",
          "-Xms2g",
          "-Xmx2g",
          "-XX:MaxTrivialSize=20",
          "-XX:CICompilerCount=3",
          "-XX:-UseDynamicNumberOfCompilerThreads",
          "--sun-misc-unsafe-memory-access=allow");

  private UserFlags() {}

  /** Null where the file names no flags. */
  public static @Nullable List<String> of(Result row, ResultSet source) {
    List<String> all = row.jvm().flags();
    if (all == null || !row.benchmark().startsWith("org.lockbench.")) {
      return all;
    }
    List<String> flags = new ArrayList<>(all);
    OURS.forEach(flags::remove);
    flags.removeIf(flag -> flag.startsWith("-Dlockbench."));
    if (!row.pairs().sets().isEmpty()) {
      // A paired run sizes each heap itself, unless the user's size is among the run's own flags.
      Host host = source.host();
      List<String> ofRun = host == null || host.jvmFlags() == null ? List.of() : host.jvmFlags();
      flags.removeIf(flag -> flag.matches("-Xm[sx].*") && !ofRun.contains(flag));
    }
    return flags;
  }
}
