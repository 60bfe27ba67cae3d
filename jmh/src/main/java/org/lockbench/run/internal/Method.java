package org.lockbench.run.internal;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lockbench.benchmarks.internal.CpuPlacement;
import org.lockbench.benchmarks.internal.Launcher;

/**
 * How a plan's forks are taken, and when to stop.
 *
 * @param paired whether the JVMs take turns, rather than run one after another
 * @param untilDecided whether rows go on past the plan's forks until they have a verdict
 * @param budget the time for that, or null for the default
 * @param cpus how many the threads may use, on the machine where the run began
 * @param commandLine the user's arguments, without paths; null if a program made the run
 * @param launchers each row is measured on each of these
 */
public record Method(
    boolean paired,
    boolean untilDecided,
    @Nullable Duration budget,
    CpuPlacement placement,
    int cpus,
    @Nullable String commandLine,
    List<Launcher> launchers) {

  /** No row stops with fewer pairs, since a few that happen to agree look certain. */
  public static final int FEWEST_PAIRS = 6;

  /** The option that makes a command a gate. */
  public static final String GATE = "--fail-on-regression";

  /** Whether the run was begun as a gate, whose rows all share one chance of a false alarm. */
  public boolean gated() {
    return commandLine != null && commandLine.contains(" " + GATE + " ");
  }

  public static Method unpaired(int cpus) {
    return new Method(
        false, false, null, CpuPlacement.NONE, cpus, null, List.of(Launcher.THIS_JVM));
  }

  public Method stopping(boolean whenDecided, @Nullable Duration time) {
    return new Method(paired, whenDecided, time, placement, cpus, commandLine, launchers);
  }

  public Method on(List<Launcher> others) {
    return new Method(paired, untilDecided, budget, placement, cpus, commandLine, others);
  }
}
