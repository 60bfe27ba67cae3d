package org.lockbench.reproduce;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.lockbench.catalog.Catalog;
import org.lockbench.internal.UsageException;
import org.lockbench.model.Machine;
import org.lockbench.model.Model;
import org.lockbench.results.Published;
import org.lockbench.results.Result;
import org.lockbench.results.ResultSet;
import org.lockbench.run.Cell;
import org.lockbench.run.Plan;
import org.lockbench.run.Prediction;
import org.lockbench.run.Run;
import org.lockbench.run.WholeFiles;
import org.lockbench.run.internal.Question;
import org.lockbench.workload.Scenario;

/** Some of the mails, fitted to one machine. Each gets a folder of its own in the run. */
public final class Reproduction {
  /** The pin mail's nine runs. */
  public static final int FORKS = 9;

  private final List<Mail> mails;
  private final Scale scale;
  private final Presentation presentation;

  private Reproduction(List<Mail> mails, Scale scale, Presentation presentation) {
    this.mails = mails;
    this.scale = scale;
    this.presentation = presentation;
  }

  /** The named threads, or all of them. */
  public static Reproduction of(List<String> threads, int cpus, boolean originalClients) {
    List<Mail> mails =
        threads.isEmpty() ? Mails.ALL : threads.stream().distinct().map(Mails::named).toList();
    return new Reproduction(mails, new Scale(cpus, originalClients), Presentation.PLAIN);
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

  /** The named threads or all of them, with their own clients on models of their own machines. */
  public static Reproduction modelled(List<String> threads) {
    return of(threads, Integer.MAX_VALUE, /* originalClients= */ true);
  }

  /** The same, printed as Markdown. */
  public Reproduction inMarkdown() {
    return new Reproduction(mails, scale, new Presentation(true, presentation.beside()));
  }

  /** The same, with further columns for what an earlier reproduction measured or predicted. */
  public Reproduction beside(Path folder, Catalog catalog, PrintWriter err) {
    if (!Files.isDirectory(folder)) {
      throw new UsageException("no folder " + folder);
    }
    List<Result> rows = ResultSet.read(folder).rows();
    Scale theirs = modelled(List.of()).scale;
    if (rows.stream().noneMatch(Result::predicted)) {
      Run earlier = Run.resume(folder, catalog, err);
      if (!earlier.plan().command().equals("reproduce")) {
        throw new UsageException(folder + " was not written by reproduce");
      }
      theirs = of(earlier.plan(), earlier.method().cpus()).scale;
    }
    return new Reproduction(mails, scale, presentation.plus(folder, mails, theirs));
  }

  /** One for each distinct point, with {@code overrides} applied to all. */
  public List<Cell> cells(Catalog catalog, Map<String, String> overrides) {
    return cells(catalog, (mail, table) -> overrides);
  }

  /** Without overrides, think time comes from each mail's own figures. */
  public List<Cell> modelledCells(Catalog catalog, Map<String, String> overrides) {
    Model model = new Model();
    return cells(
        catalog,
        (mail, table) ->
            overrides.isEmpty() ? ThinkTime.of(mail, table, catalog, model) : overrides);
  }

  private List<Cell> cells(
      Catalog catalog, BiFunction<Mail, Table, Map<String, String>> overrides) {
    record Distinct(String mail, Map<String, String> params, int threads) {}
    Set<Distinct> seen = new HashSet<>();
    List<Cell> cells = new ArrayList<>();
    for (Mail mail : mails) {
      for (Table table : mail.tables()) {
        Map<String, String> common = overrides.apply(mail, table);
        for (Point point : table.points()) {
          Map<String, String> params = new HashMap<>(common);
          params.putAll(table.database());
          params.putAll(point.params());
          int threads = scale.threads(mail, point.clients());
          if (seen.add(new Distinct(mail.name(), params, threads))) {
            Scenario scenario =
                Scenario.of(catalog, catalog.subject(mail.subject()), params, threads);
            cells.add(new Cell(scenario, mail.name(), scenario.variant()));
          }
        }
      }
    }
    return cells;
  }

  /** By the name of each mail's folder. */
  public Map<String, Machine> machines() {
    return mails.stream().collect(toMap(Mail::name, mail -> mail.machine().model()));
  }

  /** As {@link #measure}. Each folder also gets the model's reasons, as {@code why.txt}. */
  public void predict(Prediction prediction, int jobs, PrintWriter out, PrintWriter err) {
    prediction.simulate(
        jobs,
        folder -> {
          Path figures = prediction.folder().resolve(Published.FILE_NAME);
          WholeFiles.write(figures, Figures.of(mails).toJson());
          WholeFiles.write(folder.resolve("why.txt"), prediction.explain(folder));
          report(folder, out, err);
        });
    presentation.showLegend(/* predicted= */ true, out);
  }

  /** Prints each mail's tables as soon as it is done, and keeps them in its folder. */
  public void measure(Run run, PrintWriter out, PrintWriter err) {
    run.measure(
        questions(run.plan().cells()),
        folder -> {
          WholeFiles.write(run.folder().resolve(Published.FILE_NAME), Figures.of(mails).toJson());
          report(folder, out, err);
        });
    presentation.showLegend(/* predicted= */ false, out);
  }

  /** The mails' contrasts. Those that scale to the same two cells are asked once. */
  private List<Question> questions(List<Cell> cells) {
    return mails.stream()
        .flatMap(
            mail ->
                mail.contrasts().stream()
                    .map(
                        contrast ->
                            new Question(
                                indexOf(mail, contrast.baseline(), cells),
                                indexOf(mail, contrast.candidate(), cells))))
        .filter(question -> question.baseline() != question.candidate())
        .filter(question -> question.baseline() >= 0 && question.candidate() >= 0)
        .distinct()
        .toList();
  }

  private int indexOf(Mail mail, Point point, List<Cell> cells) {
    return IntStream.range(0, cells.size())
        .filter(index -> cells.get(index).folder().equals(mail.name()))
        .filter(
            index -> cells.get(index).scenario().threads() == scale.threads(mail, point.clients()))
        .filter(
            index ->
                cells
                    .get(index)
                    .scenario()
                    .values()
                    .entrySet()
                    .containsAll(point.params().entrySet()))
        .findFirst()
        .orElse(-1);
  }

  private void report(Path folder, PrintWriter out, PrintWriter err) {
    Mail mail = Mails.named(String.valueOf(folder.getFileName()));
    Measurements measured = new Measurements(mail, scale, ResultSet.read(folder));
    presentation.show(measured, folder, out);
    err.print(measured.comparison().warningsText());
    err.flush();
  }
}
