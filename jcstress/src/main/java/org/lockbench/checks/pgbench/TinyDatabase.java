package org.lockbench.checks.pgbench;

import java.util.Map;

/** Parameters of the {@code pgbench} workload that make backends meet. */
final class TinyDatabase {
  private TinyDatabase() {}

  /** Every transaction updates the one branch, and finds its pages missing from a cold pool. */
  static Map<String, String> cold(String script) {
    return Map.of(
        "script",
        script,
        "scale",
        "1",
        "buffers",
        "48",
        "prewarm",
        "none",
        "clogBuffers",
        "16",
        "lookBack",
        "8",
        "thinkTime",
        "0",
        "missCost",
        "0",
        "syncCost",
        "0");
  }

  /** The accounts outgrow the pool, and the lookups outgrow the CLOG's buffers. */
  static Map<String, String> evicting(String script) {
    return Map.of(
        "script",
        script,
        "scale",
        "1000",
        "buffers",
        "256",
        "clogBuffers",
        "16",
        "lookBack",
        "600000",
        "age",
        "1000000",
        "missCost",
        "50",
        "syncCost",
        "50");
  }
}
