package org.lockbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Set;
import java.util.TreeSet;

/** Holds today's JSON to a release's. It may have gained keys, and may have lost none. */
final class StoredJson {
  /** Another JDK's logarithms may differ in their last digits. */
  private static final double PERCENT_OF_ROUNDING = 1e-6;

  private StoredJson() {}

  static void assertKeepsKeys(JsonNode today, JsonNode stored) {
    assertThat(keys(today)).containsAll(keys(stored));
  }

  /** Each value's place and type, such as {@code .rows[].speedup NUMBER}. */
  private static Set<String> keys(JsonNode node) {
    Set<String> keys = new TreeSet<>(Set.of(" " + node.getNodeType()));
    if (node.isArray()) {
      node.forEach(item -> keys(item).forEach(key -> keys.add("[]" + key)));
    }
    node.forEachEntry((name, value) -> keys(value).forEach(key -> keys.add("." + name + key)));
    return keys;
  }

  static void assertKeepsValues(String place, JsonNode today, JsonNode stored) {
    assertThat(today.getNodeType()).as(place).isEqualTo(stored.getNodeType());
    if (stored.isObject()) {
      stored.forEachEntry(
          (name, value) -> assertKeepsValues(place + "/" + name, today.path(name), value));
    } else if (stored.isArray()) {
      assertThat(today).as(place).hasSameSizeAs(stored);
      for (int i = 0; i < stored.size(); i++) {
        assertKeepsValues(place + "/" + i, today.get(i), stored.get(i));
      }
    } else if (stored.isNumber()) {
      assertThat(today.asDouble())
          .as(place)
          .isCloseTo(stored.asDouble(), withinPercentage(PERCENT_OF_ROUNDING));
    } else {
      assertThat(today.asText()).as(place).isEqualTo(stored.asText());
    }
  }
}
