package org.lockbench.results;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lockbench.results.internal.Pairs;
import org.lockbench.results.internal.Setup;
import org.lockbench.results.internal.Setup.Phase;

/** What a run prints before its table, and the table lacks: full names, threads, JVM and forks. */
final class ConsoleLog {
  private static final Pattern START =
      Pattern.compile("\\s*+# (?:JMH version: |JMH \\d|VM invoker: |Threads: \\d|Benchmark: )");
  private static final Pattern SETTING = Pattern.compile("# ([A-Za-z ]{1,20}+): (.*)");
  private static final Pattern THREADS = Pattern.compile("(\\d{1,6}) thread.*");
  private static final Pattern VM = Pattern.compile("JDK ([^,]++)(?:, ([^,]++),)?.*");
  private static final Pattern ITERATION = Pattern.compile("Iteration\\s++\\p{Nd}++:(.*)");
  private static final Pattern SECONDARY = Pattern.compile("(\\S+):\\s++(\\S.*)");
  private static final Pattern VERSION = Pattern.compile("# JMH (?:version: )?(\\d\\S*+).*");
  private static final Pattern PHASE =
      Pattern.compile("(\\d{1,9}) iterations?, (.+?) each(?:, (\\d{1,9}) calls per (?:op|batch))?");
  private static final Map<String, Mode> MODES =
      Map.of(
          "Throughput", Mode.THROUGHPUT,
          "Average", Mode.AVERAGE_TIME,
          "Sampling", Mode.SAMPLE_TIME,
          "Single", Mode.SINGLE_SHOT);

  private record Key(String shortName, @Nullable Mode mode, String params) {}

  /** The part of the log about one row of the table. */
  private static final class Section {
    String benchmark = "";
    @Nullable Mode mode;
    String params = "";
    int threads = Result.UNKNOWN_THREADS;
    Jvm jvm = Jvm.UNKNOWN;
    String jmhVersion = "";
    Phase warmup = Phase.UNKNOWN;
    Phase measurement = Phase.UNKNOWN;
    final LoggedForks forks = new LoggedForks();
    boolean measuring;
    boolean belowIteration;
    boolean finished;
    boolean failed;

    Key key() {
      return new Key(Result.shortName(benchmark), mode, params);
    }
  }

  private final List<Section> sections = new ArrayList<>();

  /** Collects the settings, which JMH prints above the name of their benchmark. */
  private Section next = new Section();

  private String jmhVersion = "";
  private boolean started;
  private boolean complete;

  static boolean isStart(String line) {
    return START.matcher(line).lookingAt();
  }

  void read(String line) {
    Matcher setting = SETTING.matcher(line);
    Matcher version = VERSION.matcher(line);
    if (isStart(line)) {
      started = true;
      complete = false;
    }
    if (line.startsWith("# Run complete")) {
      complete = true;
    } else if (version.matches()) {
      jmhVersion = version.group(1);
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
      case "Warmup" -> next.warmup = phase(value);
      case "Measurement" -> next.measurement = phase(value);
      case "Benchmark mode" -> next.mode = MODES.get(value.split("[ ,]", 2)[0]);
      case "Benchmark" -> {
        next.benchmark = value;
        next.jmhVersion = jmhVersion;
        sections.add(next);
        next = new Section();
      }
      case "Parameters" -> current().params = value;
      case "Warmup Fork" -> current().measuring = false;
      case "Fork" -> {
        current().measuring = true;
        current().forks.startFork();
      }
      default -> {}
    }
  }

  private static Phase phase(String text) {
    Matcher phase = PHASE.matcher(text);
    if (!phase.matches()) {
      return text.equals("<none>") ? new Phase(0, "", 0) : Phase.UNKNOWN;
    }
    int batchSize = phase.group(3) == null ? 1 : Integer.parseInt(phase.group(3));
    return new Phase(Integer.parseInt(phase.group(1)), phase.group(2), batchSize);
  }

  private static void readProgress(Section section, String line) {
    Matcher iteration = ITERATION.matcher(line);
    Matcher secondary = SECONDARY.matcher(line);
    if (section.measuring && iteration.matches()) {
      section.forks.add(LoggedForks.PRIMARY, iteration.group(1));
      section.belowIteration = true;
    } else if (section.belowIteration && secondary.matches()) {
      String method = section.benchmark.substring(section.benchmark.lastIndexOf('.') + 1);
      section.forks.add(Secondaries.currentName(secondary.group(1), method), secondary.group(2));
    } else if (!line.isEmpty()) {
      section.belowIteration = false;
    }
    section.finished |= line.startsWith("Result \"") || line.startsWith("Result: ");
    section.failed |= line.contains("<failure>") || line.contains("<forked VM failed");
  }

  boolean hasStarted() {
    return started;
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
    Map<String, Metric> secondaries = new HashMap<>(row.secondaries());
    secondaries.replaceAll(section.forks::addedTo);
    return new Result(
        section.benchmark,
        false,
        row.mode(),
        section.threads,
        row.params(),
        section.forks.addedTo(LoggedForks.PRIMARY, row.primary()),
        secondaries,
        row.latencies(),
        section.jvm,
        false,
        false,
        Pairs.NONE,
        new Setup(
            section.jmhVersion,
            section.warmup,
            section.measurement,
            section.forks.count(),
            row.setup().samples(),
            row.setup().groupedParams()));
  }
}
