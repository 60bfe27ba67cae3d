package org.lockbench.model;

import static org.lockbench.model.internal.Derivation.HAND_OVERS;
import static org.lockbench.model.internal.Derivation.LONE_ADDS;
import static org.lockbench.model.internal.Derivation.LONE_STORES;
import static org.lockbench.model.internal.Derivation.LONE_SWAPS;
import static org.lockbench.model.internal.Derivation.RIVAL_ADDS;
import static org.lockbench.model.internal.Derivation.RIVAL_SWAPS;
import static org.lockbench.model.internal.Derivation.WAKE_UPS;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lockbench.internal.UsageException;
import org.lockbench.model.internal.Derivation;
import org.lockbench.model.internal.Increments;

/** Times a counter on one and two local threads, and derives a machine from that. */
public final class Calibration {
  private Calibration() {}

  /**
   * Takes every CPU for a core, on one socket. The description names the costs that a busy machine
   * did not show, which are then the default machine's.
   *
   * @throws IllegalStateException if there is only one CPU, or a cost is not credible
   */
  public static Machine measure() {
    int cpus = Runtime.getRuntime().availableProcessors();
    if (cpus < 2) {
      throw new IllegalStateException("a line needs two CPUs to move between, and there is one");
    }
    Map<Increments, Double> figures = new HashMap<>();
    List.of(LONE_STORES, LONE_ADDS, LONE_SWAPS)
        .forEach(experiment -> figures.put(experiment, new Probe(experiment).alone()));
    for (Increments experiment : List.of(HAND_OVERS, RIVAL_SWAPS, RIVAL_ADDS, WAKE_UPS)) {
      new Probe(experiment).racing().ifPresent(nanos -> figures.put(experiment, nanos));
    }
    try {
      return Derivation.of(start(cpus, gaps(figures)), figures);
    } catch (UsageException outOfRange) {
      // A cost outside a machine's limits is no mistake of the user's.
      throw new IllegalStateException(
          outOfRange.getMessage() + "; try on an idle machine", outOfRange);
    }
  }

  private static String gaps(Map<Increments, Double> figures) {
    List<String> costs = new ArrayList<>();
    if (!figures.containsKey(HAND_OVERS)) {
      costs.add("transfer");
    }
    if (!figures.containsKey(RIVAL_SWAPS) || !figures.containsKey(RIVAL_ADDS)) {
      costs.addAll(List.of("keep", "atomicRun"));
    }
    if (!figures.containsKey(WAKE_UPS)) {
      costs.add("wake");
    }
    return costs.isEmpty()
        ? ""
        : ". Two threads too seldom ran at once, so these are %s's: %s"
            .formatted(MachineFile.DEFAULT, String.join(", ", costs));
  }

  private static Machine start(int cpus, String gaps) {
    String architecture = System.getProperty("os.arch");
    boolean longLines =
        architecture.startsWith("ppc")
            || (architecture.equals("aarch64") && System.getProperty("os.name").startsWith("Mac"));
    int cores = Math.min(cpus, Machine.MAX_CORES);
    Machine.Costs usual = MachineFile.load(MachineFile.DEFAULT).nanos();
    return new Machine(
        "local",
        "Calibrated on " + cpus + " " + architecture + " CPUs" + gaps,
        cores,
        cores,
        List.of(1.0),
        longLines ? 128 : 64,
        usual.withLoops(Derivation.rounded(Probe.workUnit()), Derivation.rounded(Probe.pause())));
  }
}
