package org.lockbench.results;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lockbench.results.internal.Limits;

/** What a run prints before its table, and the table lacks: full names, threads, JVM and forks. */
final class ConsoleLog {
  private static final Pattern START =
      Pattern.compile("\\s*+# (?:JMH version: |JMH \\d|VM invoker: |Threads: \\d|Benchmark: )");
  private static final Pattern SETTING = Pattern.compile("# ([A-Za-z ]{1,20}+): (.*)");
  private static final Pattern THREADS = Pattern.compile("(\\d{1,6}) thread.*");
  private static final Pattern VM = Pattern.compile("JDK ([^,]++)(?:, ([^,]++),)?.*");
  private static final Pattern ITERATION = Pattern.compile("Iteration\\s++\\p{Nd}++:(.*)");
  private static final Map<String, Mode> MODES =
      Map.of(
          "Throughput", Mode.THROUGHPUT,
          "Average", Mode.AVERAGE_TIME,
          "Sampling", Mode.SAMPLE_TIME,
          "Single", Mode.SINGLE_SHOT);

  /** Iterations printed more coarsely than this share of their score would tie by rounding. */
  private static final double COARSEST_STEP = 0.005;

  private record Key(String shortName, @Nullable Mode mode, String params) {}

  /** The part of the log about one row of the table. */
  private static final class Section {
    String benchmark = "";
    @Nullable Mode mode;
    String params = "";
    int threads = Result.UNKNOWN_THREADS;
    Jvm jvm = Jvm.UNKNOWN;
    final List<List<String>> iterationsByFork = new ArrayList<>();
    boolean measuring;
    boolean finished;
    boolean failed;

    Key key() {
      return new Key(Result.shortName(benchmark), mode, params);
    }
  }

  private final List<Section> sections = new ArrayList<>();

  /** Collects the settings, which JMH prints above the name of their benchmark. */
  private Section next = new Section();

  private boolean complete;

  static boolean isStart(String line) {
    return START.matcher(line).lookingAt();
  }

  void read(String line) {
    Matcher setting = SETTING.matcher(line);
    if (line.startsWith("# Run complete")) {
      complete = true;
    } else if (setting.matches()) {
      readSetting(setting.group(1), setting.group(2).strip());
    } else if (!sections.isEmpty()) {
      readProgress(current(), line);
    }
  }

  private Section current() {
    return sections.isEmpty() ? next : sections.get(sections.size() - 1);
  }

  private void readSetting(String name, String value) {
    switch (name) {
      case "VM version" -> {
        Matcher vm = VM.matcher(value);
        next.jvm = vm.matches() ? new Jvm(vm.group(1), vm.group(2), null) : Jvm.UNKNOWN;
      }
      case "VM options" -> {
        List<String> flags = value.equals("<none>") ? List.of() : List.of(value.split(" +", -1));
        next.jvm = new Jvm(next.jvm.jdk(), next.jvm.name(), flags);
      }
      case "Threads" -> {
        Matcher threads = THREADS.matcher(value);
        next.threads =
            threads.matches() ? Integer.parseInt(threads.group(1)) : Result.UNKNOWN_THREADS;
      }
      case "Benchmark mode" -> next.mode = MODES.get(value.split("[ ,]", 2)[0]);
      case "Benchmark" -> {
        next.benchmark = value;
        sections.add(next);
        next = new Section();
        complete = false;
      }
      case "Parameters" -> current().params = value;
      case "Warmup Fork" -> current().measuring = false;
      case "Fork" -> {
        current().measuring = true;
        current().iterationsByFork.add(new ArrayList<>());
      }
      default -> {}
    }
  }

  private static void readProgress(Section section, String line) {
    Matcher iteration = ITERATION.matcher(line);
    if (section.measuring && iteration.matches()) {
      section.iterationsByFork.get(section.iterationsByFork.size() - 1).add(iteration.group(1));
    }
    section.finished |= line.startsWith("Result \"") || line.startsWith("Result: ");
    section.failed |= line.contains("<failure>") || line.contains("<forked VM failed");
  }

  boolean isComplete() {
    return complete;
  }

  long finishedBenchmarks() {
    return sections.stream().filter(section -> section.finished).count();
  }

  List<String> failures() {
    return sections.stream()
        .filter(section -> section.failed)
        .map(section -> (section.benchmark + " " + section.params).strip())
        .toList();
  }

  /** Adds what the log knows to each row that just one of its sections fits. */
  List<Result> complete(List<Result> rows) {
    Map<Key, List<Section>> index =
        sections.stream().filter(section -> section.finished).collect(groupingBy(Section::key));
    List<Result> completed = new ArrayList<>();
    for (Result row : rows) {
      List<Section> fitting =
          index.getOrDefault(key(row), List.of()).stream()
              .filter(section -> row.couldBeNamed(section.benchmark))
              .toList();
      completed.add(fitting.size() == 1 ? merge(row, fitting.get(0)) : row);
    }
    return completed;
  }

  private static Key key(Result row) {
    String params =
        row.params().entrySet().stream()
            .map(param -> param.getKey() + " = " + param.getValue())
            .collect(joining(", ", "(", ")"));
    return new Key(row.shortName(), row.mode(), row.params().isEmpty() ? "" : params);
  }

  private static Result merge(Result row, Section section) {
    Metric table = row.primary();
    return new Result(
        section.benchmark,
        false,
        row.mode(),
        section.threads,
        row.params(),
        new Metric(table.score(), table.error(), table.unit(), forks(section, table)),
        row.secondaries(),
        row.latencies(),
        section.jvm,
        false,
        false);
  }

  /** All forks or none: the benchmark's own output can push a score off its line. */
  private static List<Double> forks(Section section, Metric table) {
    if (section.iterationsByFork.size() == 1) {
      return List.of(table.score());
    }
    List<Double> forks =
        section.iterationsByFork.stream()
            .map(
                fork ->
                    fork.stream()
                        .mapToDouble(iteration -> score(iteration, table.unit()))
                        .average()
                        .orElse(Double.NaN))
            .toList();
    boolean usable = forks.size() <= Limits.FORKS && forks.stream().allMatch(Double::isFinite);
    return usable ? forks : List.of();
  }

  private static double score(String iteration, String unit) {
    String number = iteration.strip().split("\\s", 2)[0];
    double score = Decimals.parse(number).orElse(Double.NaN);
    boolean precise = Decimals.step(number) <= COARSEST_STEP * score;
    return precise && iteration.endsWith(" " + unit) ? score : Double.NaN;
  }
}
