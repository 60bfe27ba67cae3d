package org.lockbench.reproduce;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lockbench.catalog.Catalog;
import org.lockbench.model.Machine;
import org.lockbench.model.Model;
import org.lockbench.workload.Scenario;

/** The work that the model must add to a transaction for it to take as long as PostgreSQL's did. */
final class ThinkTime {
  private static final String PARAMETER = "thinkTime";

  /** With more clients than this, a figure may already include contention. */
  private static final int FEW_CLIENTS = 8;

  private static final Duration LENGTH = Duration.ofMillis(20);

  private ThinkTime() {}

  /**
   * One value for all builds, from the baseline's figure for the table's fewest clients. Empty if
   * the mail has no such figure.
   */
  static Map<String, String> of(Mail mail, Table table, Catalog catalog, Model model) {
    Point lowest = table.at(table.builds().get(0).name(), table.clients().get(0));
    List<Double> runs = Figures.runs(mail, lowest);
    if (runs.isEmpty() || lowest.clients() > FEW_CLIENTS) {
      return Map.of();
    }
    Map<String, String> params = new HashMap<>(lowest.params());
    params.put(PARAMETER, "0");
    Scenario alone = Scenario.of(catalog, catalog.subject(mail.subject()), params, 1);
    Machine machine = mail.machine().model();
    double modelledNanos = 1e3 / model.simulate(alone, machine, 1, LENGTH).operationsPerMicro();
    double publishedNanos = 1e9 * lowest.clients() / Figures.median(runs);
    double units = Math.max(0, publishedNanos - modelledNanos) / machine.nanos().workUnit();
    return Map.of(PARAMETER, "" + BigDecimal.valueOf(units).round(new MathContext(3)).intValue());
  }
}
