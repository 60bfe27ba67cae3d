package org.lockbench.reproduce;

import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleSupplier;
import org.lockbench.catalog.Catalog;
import org.lockbench.model.MachineFile;
import org.lockbench.model.Model;
import org.lockbench.model.internal.Attempt;
import org.lockbench.model.internal.Derivation;
import org.lockbench.model.internal.Increments;
import org.lockbench.workload.Scenario;

/** Every real figure that can test the model, and the way to predict each. */
final class Examination {
  private static final Duration COUNTER_LENGTH = Duration.ofMillis(10);
  private static final Duration MAIL_LENGTH = Duration.ofMillis(100);

  private final Model model = new Model();
  private final Catalog catalog = Catalog.load();
  private final Map<Table, Map<String, String>> thinkTimes = new HashMap<>();

  /** Many contrasts have the same baseline. */
  private final Map<List<?>, Double> throughputs = new HashMap<>();

  /** Each figure predicts zero until its supplier is asked. */
  Map<Attempt, DoubleSupplier> questions() {
    Map<Attempt, DoubleSupplier> questions = new LinkedHashMap<>();
    Increments.published()
        .forEach(
            (machine, figures) ->
                figures.forEach((experiment, real) -> add(questions, machine, experiment, real)));
    for (Mail mail : Mails.ALL) {
      for (Table table : mail.credit().isEmpty() ? List.<Table>of() : mail.tables()) {
        table.contrasts().forEach(contrast -> add(questions, mail, table, contrast));
      }
    }
    return questions;
  }

  /** The figures for one and two threads made the machine, and so are no test of it. */
  private void add(
      Map<Attempt, DoubleSupplier> questions, String machine, Increments counter, double real) {
    if (counter.threads() > 2) {
      questions.put(
          new Attempt(
              machine,
              "counter",
              counter.variant(),
              counter.algorithm(),
              counter.threads(),
              real,
              0),
          () -> counter.predict(model, catalog, MachineFile.load(machine), COUNTER_LENGTH));
    }
  }

  private void add(
      Map<Attempt, DoubleSupplier> questions, Mail mail, Table table, Contrast contrast) {
    Point candidate = contrast.candidate();
    if (!candidate.params().equals(contrast.baseline().params())) {
      questions.put(
          new Attempt(
              mail.name(),
              mail.subject(),
              candidate.params().getOrDefault("variant", ""),
              contrast.describe(),
              contrast.clients(),
              Derivation.rounded(Figures.speedup(mail, contrast)),
              0),
          () -> throughput(mail, table, candidate) / throughput(mail, table, contrast.baseline()));
    }
  }

  private double throughput(Mail mail, Table table, Point point) {
    Map<String, String> params = new HashMap<>(point.params());
    params.putAll(table.database());
    params.putAll(
        thinkTimes.computeIfAbsent(table, key -> ThinkTime.of(mail, key, catalog, model)));
    return throughputs.computeIfAbsent(
        List.of(mail.name(), params, point.clients()),
        key -> {
          Scenario scenario =
              Scenario.of(catalog, catalog.subject(mail.subject()), params, point.clients());
          return model
              .simulate(scenario, mail.machine().model(), 1, MAIL_LENGTH)
              .operationsPerMicro();
        });
  }
}
