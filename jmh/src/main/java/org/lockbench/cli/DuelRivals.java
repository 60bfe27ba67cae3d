package org.lockbench.cli;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lockbench.benchmarks.internal.Launcher;
import org.lockbench.duel.internal.Contender;
import org.lockbench.duel.internal.Declared;
import org.lockbench.duel.internal.Draw;
import org.lockbench.duel.internal.JmhJar;
import org.lockbench.duel.internal.Selection;
import org.lockbench.duel.internal.Side;
import org.lockbench.duel.internal.Survey;
import org.lockbench.duel.internal.Workspace;
import org.lockbench.internal.UsageException;
import org.lockbench.run.internal.Terms;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that say which rows a duel has, and which of them meet. */
final class DuelRivals {
  private static final int MOST_THREADS = 10_000;

  @Parameters(
      paramLabel = "JAR|PATTERN",
      description =
          "JMH jars or class paths, and regular expressions that choose benchmarks as in JMH. Default: all benchmarks.")
  private List<String> arguments = new ArrayList<>();

  @Option(
      names = "--by",
      paramLabel = "PARAM",
      description = "Compare this parameter's values, or with 'benchmark' each class's methods.")
  private @Nullable String by;

  @Option(
      names = "--baseline",
      paramLabel = "VALUE",
      description =
          "With --by, the value or method to compare the others with. Default: the first.")
  private @Nullable String baseline;

  @Option(
      names = "--threads",
      split = SweepValues.BETWEEN_ITEMS,
      splitSynopsisLabel = ",",
      paramLabel = "N",
      description =
          "Thread counts; max is one for each CPU, and 2..32 doubles. Default: the benchmark's.")
  private List<String> threads = new ArrayList<>();

  @Mixin private ParamOption parameters;

  /** A folder of classes needs a slash, or a pattern such as {@code src} could be taken for one. */
  private boolean isJar(String argument) {
    return argument.equals(arguments.get(0))
        || argument.contains("/")
        || argument.matches("(?is).*\\.jar(" + File.pathSeparator + ".*)?")
        || new File(argument).isFile();
  }

  String withoutPaths(String argument) {
    return isJar(argument)
        ? Stream.of(argument.split(File.pathSeparator, -1))
            .map(entry -> new File(entry).getName())
            .collect(joining(File.pathSeparator))
        : argument;
  }

  void requireJars(Terms terms, boolean resuming) {
    if (arguments.isEmpty()) {
      throw new UsageException(
          resuming
              ? "a run folder names no paths, so give the duel's arguments again with --resume: "
                  + terms.method().commandLine()
              : "name a JMH jar, as in: duel old.jar new.jar");
    }
  }

  Draw draw(List<Launcher> launchers, int cpus, Workspace workspace, Consumer<String> warnings) {
    Selection selection = selection(cpus);
    List<JmhJar> jars =
        arguments.stream()
            .filter(this::isJar)
            .map(typed -> JmhJar.open(typed, workspace, warnings))
            .toList();
    List<Side> sides = Side.of(jars, launchers);
    requireOneQuestion(sides.size());
    Map<Side, List<Declared>> offered = new LinkedHashMap<>();
    sides.forEach(side -> offered.put(side, Survey.of(side, workspace)));
    List<Contender> contenders = selection.contenders(offered);
    return by == null
        ? Draw.ofSides(sides, contenders)
        : Draw.within(sides.get(0), contenders, by, baseline);
  }

  private void requireOneQuestion(int sides) {
    if (by == null && baseline != null) {
      throw new UsageException("--baseline names a value of --by PARAM, which is missing");
    }
    if (by == null && sides == 1) {
      throw new UsageException(
          "nothing to compare %s with: add a jar, --by PARAM, --by benchmark, or a second --java or --jvm-args"
              .formatted(arguments.get(0)));
    }
    if (by != null && sides > 1) {
      throw new UsageException(
          "--by compares within one jar on one JVM; leave it out to compare jars, JDKs or flags");
    }
  }

  private Selection selection(int cpus) {
    List<Integer> counts = SweepValues.threads(threads, cpus);
    for (int count : counts) {
      if (count < 1 || count > MOST_THREADS) {
        throw new UsageException("--threads must be from 1 to " + MOST_THREADS + ", not " + count);
      }
    }
    List<Pattern> patterns =
        arguments.stream().filter(each -> !isJar(each)).map(DuelRivals::pattern).toList();
    return new Selection(patterns, counts, parameters.values(), by, cpus);
  }

  private static Pattern pattern(String text) {
    try {
      return Pattern.compile(text);
    } catch (PatternSyntaxException e) {
      throw new UsageException("'" + text + "' is no regular expression: " + e.getDescription(), e);
    }
  }
}
