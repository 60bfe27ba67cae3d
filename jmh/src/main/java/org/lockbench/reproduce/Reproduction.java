package org.lockbench.reproduce;

import static java.util.stream.Collectors.toSet;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.lockbench.catalog.Catalog;
import org.lockbench.results.Published;
import org.lockbench.results.ResultSet;
import org.lockbench.run.Cell;
import org.lockbench.run.Plan;
import org.lockbench.run.Run;
import org.lockbench.run.WholeFiles;
import org.lockbench.workload.Scenario;

/** Some of the mails, fitted to one machine. Each gets a folder of its own in the run. */
public final class Reproduction {
  /** The pin mail's nine runs. */
  public static final int FORKS = 9;

  private static final String LEGEND =
      """
      Published figures are PostgreSQL's, on other machines; measured ones are this model's, here.
      A machine with fewer cores than a mail's can show an effect but not its absence, so there a
      claim either agrees or needs more CPUs.
      """;

  private final List<Mail> mails;
  private final Scale scale;

  private Reproduction(List<Mail> mails, Scale scale) {
    this.mails = mails;
    this.scale = scale;
  }

  /** The named threads, or all of them. */
  public static Reproduction of(List<String> threads, int cpus, boolean originalClients) {
    List<Mail> mails =
        threads.isEmpty() ? Mails.ALL : threads.stream().distinct().map(Mails::named).toList();
    return new Reproduction(mails, new Scale(cpus, originalClients));
  }

  /** The reproduction that a saved plan belongs to. */
  public static Reproduction of(Plan plan, int cpus) {
    List<String> threads = plan.cells().stream().map(Cell::folder).toList();
    Reproduction original = of(threads, cpus, true);
    Set<Integer> planned =
        plan.cells().stream().map(cell -> cell.scenario().threads()).collect(toSet());
    Set<Integer> published =
        original.mails.stream()
            .flatMap(mail -> mail.points().stream())
            .map(Point::clients)
            .collect(toSet());
    return planned.equals(published) ? original : of(threads, cpus, false);
  }

  /** One for each distinct point, with {@code overrides} applied to all. */
  public List<Cell> cells(Catalog catalog, Map<String, String> overrides) {
    record Distinct(Map<String, String> params, int threads) {}
    List<Cell> cells = new ArrayList<>();
    for (Mail mail : mails) {
      for (Distinct point :
          mail.points().stream()
              .map(each -> new Distinct(each.params(), scale.threads(mail, each.clients())))
              .distinct()
              .toList()) {
        Map<String, String> params = new HashMap<>(overrides);
        params.putAll(point.params());
        Scenario scenario =
            Scenario.of(catalog, catalog.subject(mail.subject()), params, point.threads());
        cells.add(new Cell(scenario, mail.name(), scenario.variant()));
      }
    }
    return cells;
  }

  /** Prints each mail's tables as soon as it is done, and keeps them in its folder. */
  public void measure(Run run, PrintWriter out, PrintWriter err) {
    run.measure(
        folder -> {
          WholeFiles.write(run.folder().resolve(Published.FILE_NAME), Figures.of(mails).toJson());
          report(folder, out, err);
        });
    out.println();
    out.print(LEGEND);
    out.flush();
  }

  private void report(Path folder, PrintWriter out, PrintWriter err) {
    Mail mail = Mails.named(String.valueOf(folder.getFileName()));
    Measurements measured = new Measurements(mail, scale, ResultSet.read(folder));
    String text = MailText.of(measured);
    WholeFiles.write(folder.resolve("claims.txt"), text);
    out.println();
    out.print(text);
    out.flush();
    err.print(measured.comparison().warningsText());
    err.flush();
  }
}
