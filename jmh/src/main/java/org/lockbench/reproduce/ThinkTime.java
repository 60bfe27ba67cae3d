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

  private static final Duration LENGTH = Duration.ofMillis(5);

  private ThinkTime() {}

  /** One value for all builds. */
  static Map<String, String> of(Mail mail, Table table, Catalog catalog, Model model) {
    Map<String, String> params = new HashMap<>(table.points().get(0).params());
    params.putAll(table.database());
    params.put(PARAMETER, "0");
    Scenario alone = Scenario.of(catalog, catalog.subject(mail.subject()), params, 1);
    Machine machine = mail.machine().model();
    double modelledNanos = 1e3 / model.simulate(alone, machine, 1, LENGTH).operationsPerMicro();
    // An operation of freelist locks one relation, and one of pgbench is a whole transaction.
    int operations = Integer.parseInt(alone.values().getOrDefault("relations", "1"));
    double publishedNanos = 1e9 / singleClientRate(mail, table) / operations;
    double units = Math.max(0, publishedNanos - modelledNanos) / machine.nanos().workUnit();
    return Map.of(PARAMETER, "" + BigDecimal.valueOf(units).round(new MathContext(3)).intValue());
  }

  /**
   * Master's rate for each of its fewest clients. A mail that has only crowds gives a bound: one
   * client alone is at least as fast as any client was on that script.
   */
  static double singleClientRate(Mail mail, Table table) {
    // The mail without figures takes those of the one whose machine it has.
    Mail source = mail.credit().isEmpty() ? Mails.named("pgxact") : mail;
    List<Table> alike =
        source.tables().stream().filter(other -> script(other).equals(script(table))).toList();
    Point fewest = (alike.contains(table) ? table : alike.get(0)).points().get(0);
    return fewest.clients() <= FEW_CLIENTS
        ? rateOfAClient(source, fewest)
        : alike.stream()
            .flatMap(other -> other.points().stream())
            .mapToDouble(point -> rateOfAClient(source, point))
            .max()
            .orElseThrow();
  }

  private static String script(Table table) {
    return table.setting().params().getOrDefault("script", "");
  }

  private static double rateOfAClient(Mail mail, Point point) {
    return Figures.median(Figures.runs(mail, point)) / point.clients();
  }
}
