package org.lockbench.model;

import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/**
 * What happened in the measured window of one seed. Transfers and events are per operation.
 *
 * @param micros the window's length, in the model's time
 * @param latencies how many operations took each number of nanoseconds, to three digits
 */
public record Outcome(
    long operations,
    double micros,
    Map<String, Double> events,
    OptionalDouble groupSize,
    Sharing transfers,
    List<HotLine> hotLines,
    Map<Long, Long> latencies) {

  /** A transfer is false sharing if lines of one word each would have spared it. */
  public record Sharing(double trueSharing, double falseSharing) {
    public double total() {
      return trueSharing + falseSharing;
    }
  }

  public record HotLine(String name, Sharing transfers) {}

  public double operationsPerMicro() {
    return operations / micros;
  }
}
