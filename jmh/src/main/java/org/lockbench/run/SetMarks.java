package org.lockbench.run;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.lockbench.results.UnusableInputException;
import org.lockbench.results.internal.RowMarks;
import org.lockbench.results.internal.RowMarks.Pairing;

/** Keeps track of the set of JVMs in which each fork of a row was taken. */
final class SetMarks {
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
    forks.forEach(new Pairing(forks.size(), List.of(id), null, null)::addTo);
  }

  /** Empty for a fork that was taken by itself, unpaired. */
  static String setOf(JsonNode fork) {
    return pairingOf(fork).map(pairing -> set(pairing, 0)).orElse("");
  }

  /** How many forks its set had, or 0 if that is of no concern. */
  static int sizeOfSet(JsonNode fork) {
    return pairingOf(fork).map(Pairing::setRows).orElse(0);
  }

  static void markMerged(ObjectNode row, List<JsonNode> forks, Rule rule) {
    if (pairingOf(row).isPresent()) {
      List<String> sets = forks.stream().map(SetMarks::setOf).toList();
      new Pairing(0, sets, rule.tableRows(), rule.sequential()).addTo(row);
    }
  }

  /** Cuts a merged row's mark down to that of one fork. */
  static void keepOnly(ObjectNode row, int index) {
    pairingOf(row)
        .ifPresent(all -> new Pairing(0, List.of(set(all, index)), null, null).addTo(row));
  }

  static boolean markedAlike(JsonNode one, JsonNode other) {
    return pairingOf(one).equals(pairingOf(other));
  }

  static boolean isLegible(JsonNode row) {
    try {
      Optional<Pairing> unused = pairingOf(row);
      return true;
    } catch (UnusableInputException damaged) {
      return false;
    }
  }

  private static Optional<Pairing> pairingOf(JsonNode row) {
    return Optional.ofNullable(RowMarks.of(row).pairing());
  }

  private static String set(Pairing pairing, int fork) {
    return fork < pairing.sets().size() ? pairing.sets().get(fork) : "";
  }
}
