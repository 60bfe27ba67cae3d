package org.lockbench.checks;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.lockbench.checks.internal.ActorClock;
import org.lockbench.shmem.InvariantViolation;
import org.openjdk.jcstress.Options;
import org.openjdk.jcstress.infra.Status;
import org.openjdk.jcstress.infra.TestInfo;
import org.openjdk.jcstress.infra.collectors.InProcessCollector;
import org.openjdk.jcstress.infra.collectors.TestResult;
import org.openjdk.jcstress.infra.grading.HTMLReportPrinter;
import org.openjdk.jcstress.infra.grading.TestGrading;
import org.openjdk.jcstress.infra.runners.ForkedTestConfig;
import org.openjdk.jcstress.infra.runners.ResourceEstimator;
import org.openjdk.jcstress.infra.runners.Runner;
import org.openjdk.jcstress.infra.runners.SpinLoopStyle;
import org.openjdk.jcstress.infra.runners.TestConfig;
import org.openjdk.jcstress.infra.runners.TestList;
import org.openjdk.jcstress.os.AffinityMode;
import org.openjdk.jcstress.os.NodeType;
import org.openjdk.jcstress.os.SchedulingClass;
import org.openjdk.jcstress.util.Counter;
import org.openjdk.jcstress.util.Environment;
import org.openjdk.jcstress.util.TestLineReader;
import org.openjdk.jcstress.vm.CompileMode;

/**
 * One test, run by JCStress's generated runner, and graded and reported by JCStress, as in one of
 * its own forks. This is the only class that imports its internals. They are needed because its
 * launcher starts some thirty JVMs just to probe their flags, which takes longer than all of a
 * variant's tests, and because it cannot go on with a test until the actors have raced.
 */
final class Jcstress {
  private static final int ROUND_MILLIS = 50;

  private final TestInfo info;
  private final TestConfig config;
  private final Counter<String> outcomes = new Counter<>();
  private TestResult lastRound = new TestResult(Status.NORMAL);

  Jcstress(Class<?> test) throws IOException, IllegalAccessException {
    if (!TestList.tests().contains(test.getCanonicalName())) {
      throw new IllegalArgumentException(
          test.getName() + " was compiled without JCStress's annotation processor");
    }
    info = TestList.getInfo(test.getCanonicalName());
    config =
        new TestConfig(
            new Settings(info.threads(), ""),
            info,
            /* forkId= */ 0,
            List.of(),
            CompileMode.UNIFIED,
            new SchedulingClass(AffinityMode.NONE, info.threads(), NodeType.PACKAGE));
    if (hasRivalActors()) {
      TimedActors.install(test, info.generatedRunner(), info.actorNames());
    }
  }

  /**
   * JCStress reads only the first list of tests on a class path, and each plug-in brings its own.
   * This joins them in a folder, which must then come first.
   *
   * @param wanted which tests to keep, by canonical name
   */
  static void joinTestLists(List<Path> plugins, Predicate<String> wanted, Path folder)
      throws IOException {
    List<URL> jars = new ArrayList<>();
    for (Path jar : plugins) {
      jars.add(jar.toUri().toURL());
    }
    List<String> lines = new ArrayList<>();
    try (URLClassLoader all = new URLClassLoader(jars.toArray(URL[]::new))) {
      for (URL list : Collections.list(all.getResources(TestList.LIST.substring(1)))) {
        try (InputStream in = list.openStream()) {
          new String(in.readAllBytes(), StandardCharsets.UTF_8)
              .lines()
              .filter(line -> new TestLineReader(line).isCorrect() && wanted.test(nameIn(line)))
              .forEach(lines::add);
        }
      }
    }
    Path joined = Path.of(folder + TestList.LIST);
    Files.createDirectories(joined.getParent());
    Files.write(joined, lines);
  }

  private static String nameIn(String line) {
    return new TestLineReader(line).nextString();
  }

  /** False for a test of termination, which has one actor and a signal. */
  boolean hasRivalActors() {
    return info.threads() > 1;
  }

  /**
   * Takes samples for a moment, and returns in how many of them the actors overlapped.
   *
   * @param stride the samples after which the actors wait for each other
   */
  long runRound(int stride) throws ReflectiveOperationException {
    ActorClock.reset(info.threads());
    lastRound =
        Class.forName(info.generatedRunner())
            .asSubclass(Runner.class)
            .getConstructor(ForkedTestConfig.class)
            .newInstance(new Round(config, stride))
            .run();
    outcomes.merge(lastRound.getCounter());
    return ActorClock.overlaps();
  }

  /** JCStress's grade of all the rounds so far, which takes no account of overlap. */
  Result grade() {
    List<String> messages = lastRound.getMessages();
    String detail = String.join("\n", messages);
    Result result =
        switch (lastRound.status()) {
          case NORMAL -> gradeOutcomes();
          case TIMEOUT_ERROR -> Result.wrong("the actors hang", Worker.stacks());
          // The first message is JCStress's own, and the second is what the test threw.
          case TEST_ERROR, CHECK_TEST_ERROR ->
              Result.wrong(
                  messages
                      .get(Math.min(1, messages.size() - 1))
                      .replace(InvariantViolation.class.getName() + ": ", ""),
                  detail);
          default -> Result.error("JCStress reports " + lastRound.status(), detail);
        };
    return result.withCount(outcomes.totalCount());
  }

  private Result gradeOutcomes() {
    TestGrading grading = allRounds().grading();
    String table =
        grading.gradingResults.values().stream()
            .filter(outcome -> outcome.count > 0)
            .map(o -> "%,12d  (%s)  %s: %s".formatted(o.count, o.id, o.expect, o.description))
            .collect(Collectors.joining("\n"));
    return grading.isPassed
        ? new Result(Result.Status.PASSED, 0, "", table)
        : Result.wrong(grading.failureMessages.get(0), table);
  }

  /** Writes JCStress's own pages, with {@code remark} among their messages. */
  void writeReport(Path folder, String remark) throws IOException {
    TestResult result = allRounds();
    // JCStress copies messages into its page as they are.
    result.addMessage(asHtml(remark));
    lastRound.getMessages().forEach(message -> result.addMessage(asHtml(message)));
    InProcessCollector collector = new InProcessCollector();
    collector.add(result);
    Options settings = new Settings(info.threads(), folder.toString());
    new HTMLReportPrinter(settings, collector, new PrintStream(OutputStream.nullOutputStream()))
        .work();
  }

  private static String asHtml(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;");
  }

  private TestResult allRounds() {
    TestResult all = new TestResult(lastRound.status());
    all.setConfig(config);
    all.setEnv(Environment.getInstance());
    all.addState(outcomes);
    return all;
  }

  private static final class Round extends ForkedTestConfig {
    /** The states of one pass should stay in the cache. */
    private static final long PASS_BYTES = 1 << 19;

    /** A round ends only after a pass, and on a busy machine each stride takes a time slice. */
    private static final int MAX_STRIDES = 8;

    Round(TestConfig config, int stride) {
      super(config);
      strideSize = stride;
    }

    /** JCStress's own search for a size starts hundreds of threads. */
    @Override
    public void adjustStrideCount(ResourceEstimator estimator) {
      long[] bytesAndNanos = new long[2];
      estimator.runWith(1, bytesAndNanos);
      long fitting = PASS_BYTES / Math.max(1, bytesAndNanos[0]);
      int states = (int) Math.max(2, Math.min((long) MAX_STRIDES * strideSize, fitting));
      strideSize = Math.min(strideSize, states);
      strideCount = states / strideSize;
    }
  }

  /** Parsing a command line instead would burn a second to count the CPUs. */
  private static final class Settings extends Options {
    private final int actors;
    private final String reportFolder;

    Settings(int actors, String reportFolder) {
      super(new String[0]);
      this.actors = actors;
      this.reportFolder = reportFolder;
    }

    @Override
    public int getTime() {
      return ROUND_MILLIS;
    }

    @Override
    public int getIterations() {
      return 1;
    }

    @Override
    public String getResultDest() {
      return reportFolder;
    }

    @Override
    public SpinLoopStyle getSpinStyle() {
      return actors > Runtime.getRuntime().availableProcessors()
          ? SpinLoopStyle.THREAD_YIELD
          : SpinLoopStyle.THREAD_SPIN_WAIT;
    }
  }
}
