package org.lockbench.checks;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openjdk.jcstress.Options;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.infra.Status;
import org.openjdk.jcstress.infra.TestInfo;
import org.openjdk.jcstress.infra.collectors.TestResult;
import org.openjdk.jcstress.infra.grading.TestGrading;
import org.openjdk.jcstress.infra.runners.ForkedTestConfig;
import org.openjdk.jcstress.infra.runners.Runner;
import org.openjdk.jcstress.infra.runners.SpinLoopStyle;
import org.openjdk.jcstress.infra.runners.TestConfig;
import org.openjdk.jcstress.infra.runners.TestList;
import org.openjdk.jcstress.os.AffinityMode;
import org.openjdk.jcstress.os.NodeType;
import org.openjdk.jcstress.os.SchedulingClass;
import org.openjdk.jcstress.vm.CompileMode;

/**
 * Runs a test's generated JCStress runner and has JCStress grade it, as one of its own forks would.
 * Its launcher would start some thirty JVMs for every variant just to probe their flags.
 */
final class StressRunner {
  private StressRunner() {}

  static long actors(Class<?> test) {
    return Stream.of(test.getMethods()).filter(m -> m.isAnnotationPresent(Actor.class)).count();
  }

  /**
   * JCStress reads only the first list of tests on a class path, and each plug-in brings its own.
   *
   * @return a folder to put first, with all the lists in one
   */
  static Path joinTestLists(Project project) throws IOException {
    Path folder = project.output().resolve("tests");
    Path joined = Path.of(folder + TestList.LIST);
    Files.createDirectories(joined.getParent());
    List<URL> jars = new ArrayList<>();
    for (Path jar : project.plugins()) {
      jars.add(jar.toUri().toURL());
    }
    try (URLClassLoader all = new URLClassLoader(jars.toArray(URL[]::new));
        OutputStream out = Files.newOutputStream(joined)) {
      for (URL list : Collections.list(all.getResources(TestList.LIST.substring(1)))) {
        try (InputStream in = list.openStream()) {
          in.transferTo(out);
        }
      }
    }
    return folder;
  }

  static Result run(Class<?> test, Job job) throws ReflectiveOperationException {
    TestInfo info = TestList.getInfo(test.getCanonicalName());
    if (info == null) {
      return Result.error(
          test.getName() + " was compiled without JCStress's annotation processor", "");
    }
    TestConfig config =
        new TestConfig(
            new Settings(job.effort().stressMillis(), info.threads()),
            info,
            /* forkId= */ 0,
            List.of(),
            CompileMode.UNIFIED,
            new SchedulingClass(AffinityMode.NONE, info.threads(), NodeType.PACKAGE));
    Runner<?> runner =
        Class.forName(info.generatedRunner())
            .asSubclass(Runner.class)
            .getConstructor(ForkedTestConfig.class)
            .newInstance(new ForkedTestConfig(config));
    TestResult result = runner.run();
    result.setConfig(config);
    return result.status() == Status.NORMAL ? grade(result) : explain(result);
  }

  private static Result grade(TestResult result) {
    TestGrading grading = result.grading();
    if (grading.isPassed) {
      return Result.passed(result.getTotalCount());
    }
    String outcomes =
        grading.gradingResults.values().stream()
            .filter(outcome -> outcome.count > 0)
            .map(o -> "%,12d  (%s)  %s: %s".formatted(o.count, o.id, o.expect, o.description))
            .collect(Collectors.joining("\n"));
    return Result.wrong(grading.failureMessages.get(0), outcomes).withCount(result.getTotalCount());
  }

  private static Result explain(TestResult result) {
    List<String> messages = result.getMessages();
    String detail = String.join("\n", messages);
    return switch (result.status()) {
      case TIMEOUT_ERROR -> Result.wrong("the actors hang", Worker.stacks());
      // The first message is JCStress's own, and the second is what the test threw.
      case TEST_ERROR, CHECK_TEST_ERROR ->
          Result.wrong(messages.get(Math.min(1, messages.size() - 1)), detail);
      default -> Result.error("JCStress reports " + result.status(), detail);
    };
  }

  /** Parsing a command line instead would burn a second to count the CPUs. */
  private static final class Settings extends Options {
    private final int millis;
    private final int actors;

    Settings(int millis, int actors) {
      super(new String[0]);
      this.millis = millis;
      this.actors = actors;
    }

    @Override
    public int getTime() {
      return millis;
    }

    @Override
    public int getIterations() {
      return 1;
    }

    /** The actors meet after each stride, and samples this slow drift apart within a long one. */
    @Override
    public int getStrideSize() {
      return 8;
    }

    @Override
    public int getStrideCount() {
      return 8;
    }

    @Override
    public int getMaxFootprintMb() {
      return 64;
    }

    @Override
    public SpinLoopStyle getSpinStyle() {
      return actors > Runtime.getRuntime().availableProcessors()
          ? SpinLoopStyle.THREAD_YIELD
          : SpinLoopStyle.THREAD_SPIN_WAIT;
    }
  }
}
