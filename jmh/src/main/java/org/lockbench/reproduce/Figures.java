package org.lockbench.reproduce;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.lockbench.results.Metric;
import org.lockbench.results.Published;

/** The published figures, which ship in {@code published.csv} with their credits. */
final class Figures {
  private record Key(String mail, String setting, String build, int clients) {}

  private static final Map<Key, List<Double>> RUNS = load();

  private Figures() {}

  /** Transactions per second in each of the mail's runs. Empty where it has no such figure. */
  static List<Double> runs(Mail mail, Point point) {
    Key key = new Key(mail.name(), point.setting().name(), point.build().name(), point.clients());
    return RUNS.getOrDefault(key, List.of());
  }

  /** The ratio of the medians, or NaN. */
  static double speedup(Mail mail, Contrast contrast) {
    return median(runs(mail, contrast.candidate())) / median(runs(mail, contrast.baseline()));
  }

  static double median(List<Double> runs) {
    return new Metric(Double.NaN, Double.NaN, "", runs).median();
  }

  static Published of(List<Mail> mails) {
    List<Published.Experiment> experiments = new ArrayList<>();
    for (Mail mail : mails) {
      for (Table table : mail.credit().isEmpty() ? List.<Table>of() : mail.tables()) {
        experiments.add(
            new Published.Experiment(
                mail.title(),
                mail.credit(),
                mail.machine().description(),
                table.setting().name(),
                table.builds().stream().map(build -> of(mail, table, build.name())).toList()));
      }
    }
    return new Published(experiments);
  }

  private static Published.Build of(Mail mail, Table table, String build) {
    List<Published.Figure> figures = new ArrayList<>();
    for (int clients : table.clients()) {
      runs(mail, table.at(build, clients))
          .forEach(tps -> figures.add(new Published.Figure(clients, tps)));
    }
    return new Published.Build(build, figures);
  }

  private static Map<Key, List<Double>> load() {
    CSVFormat format = CSVFormat.DEFAULT.builder().setHeader().setCommentMarker('#').get();
    Map<Key, List<Double>> runs = new HashMap<>();
    try (Reader text =
        new InputStreamReader(
            Objects.requireNonNull(Figures.class.getResourceAsStream("published.csv")), UTF_8)) {
      for (CSVRecord row : format.parse(text)) {
        int clients = Integer.parseInt(row.get("clients"));
        Key key = new Key(row.get("thread"), row.get("setting"), row.get("build"), clients);
        runs.computeIfAbsent(key, first -> new ArrayList<>()).add(Double.valueOf(row.get("tps")));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return runs;
  }
}
