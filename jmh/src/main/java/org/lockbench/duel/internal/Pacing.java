package org.lockbench.duel.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;

/**
 * How the rivals of a row share the machine (D3).
 *
 * @param turnMillis 0 if whole forks alternate
 * @param warmupFactor lengthens a warm-up that the benchmark left open
 */
public record Pacing(long turnMillis, int warmupFactor) {
  private static final String KEY = "pacing";

  boolean takesTurns() {
    return turnMillis > 0;
  }

  Duration turn() {
    return Duration.ofMillis(turnMillis);
  }

  Pacing withTurn(long millis) {
    return new Pacing(millis, warmupFactor);
  }

  Pacing inWholeForks() {
    return withTurn(0);
  }

  void addTo(ObjectNode row) {
    row.putObject(KEY).put("turnMillis", turnMillis).put("warmupFactor", warmupFactor);
  }

  /** That of a row which is measured already. */
  public static Pacing of(JsonNode row) {
    JsonNode stored = row.path(KEY);
    return new Pacing(stored.path("turnMillis").asLong(), stored.path("warmupFactor").asInt(1));
  }
}
