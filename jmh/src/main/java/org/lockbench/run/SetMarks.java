package org.lockbench.run;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.UUID;

/** The key {@code pairing} of a row, which says in which set of JVMs each fork was taken. */
final class SetMarks {
  private static final String KEY = "pairing";
  private static final String SETS = "sets";
  private static final String SET_ROWS = "setRows";

  /**
   * What a verdict on a paired row depends on besides its forks.
   *
   * @param tableRows the comparisons that share one chance of a false verdict
   * @param sequential whether the results so far have ever decided if the run went on
   */
  record Rule(int tableRows, boolean sequential) {
    static final Rule UNPAIRED = new Rule(1, false);
  }

  private SetMarks() {}

  /** Marks forks as one set. Its name is random, so that no other run has it. */
  static void markAsSet(List<ObjectNode> forks) {
    String id = UUID.randomUUID().toString().replace("-", "").substring(16);
    forks.forEach(fork -> fork.putObject(KEY).put(SET_ROWS, forks.size()).putArray(SETS).add(id));
  }

  /** Empty for a fork that was taken by itself, unpaired. */
  static String setOf(JsonNode fork) {
    return fork.path(KEY).path(SETS).path(0).asText();
  }

  /** How many forks its set had, or 0 if that is of no concern. */
  static int sizeOfSet(JsonNode fork) {
    return fork.path(KEY).path(SET_ROWS).asInt();
  }

  static void markMerged(ObjectNode row, List<JsonNode> forks, Rule rule) {
    if (row.has(KEY)) {
      ObjectNode pairing = row.putObject(KEY);
      forks.stream().map(SetMarks::setOf).forEach(pairing.putArray(SETS)::add);
      pairing.put("tableRows", rule.tableRows()).put("sequential", rule.sequential());
    }
  }

  /** Cuts a merged row's mark down to that of one fork. */
  static void keepOnly(ObjectNode row, int index) {
    if (row.has(KEY)) {
      String id = row.path(KEY).path(SETS).path(index).asText();
      row.putObject(KEY).putArray(SETS).add(id);
    }
  }

  static boolean markedAlike(JsonNode one, JsonNode other) {
    return one.path(KEY).equals(other.path(KEY));
  }
}
