package org.lockbench.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import org.lockbench.benchmarks.internal.StrayThreadGuard;
import org.lockbench.results.PlainText;
import org.lockbench.workload.Scenario;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;

/** Turns what a scenario's forks say of their stray threads into one warning. */
final class StrayReport implements AutoCloseable {
  private static final int MOST_NAMES = 5;

  /** A run measures each scenario many times. */
  private static final Set<Scenario> WARNED_OF =
      Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

  private final Scenario scenario;
  private final Consumer<String> warnings;
  private final Path file =
      Path.of(System.getProperty("java.io.tmpdir"), "lockbench-threads-" + UUID.randomUUID());

  StrayReport(Scenario scenario, Consumer<String> warnings) {
    this.scenario = scenario;
    this.warnings = warnings;
  }

  /** Built-in variants start no threads, so without a plug-in any would be a profiler's. */
  void requestIn(ChainedOptionsBuilder options) {
    if (!scenario.catalog().pluginJars().isEmpty()
        || !PluginNotices.pluginVariants(scenario).isEmpty()) {
      options.addProfiler(StrayThreadGuard.class, file.toAbsolutePath().toString());
    }
  }

  static String warning(Scenario scenario, List<String> threads) {
    List<String> shown = threads.subList(0, Math.min(threads.size(), MOST_NAMES));
    int hidden = threads.size() - shown.size();
    return ("warning: with %s, a plug-in leaves threads running (%s%s); any CPU time that they use"
            + " distorts the figures")
        .formatted(
            scenario,
            PlainText.of(String.join(", ", shown)),
            hidden == 0 ? "" : " and " + hidden + " more");
  }

  @Override
  public void close() {
    try {
      List<String> threads = Files.readAllLines(file);
      Files.delete(file);
      if (WARNED_OF.add(scenario)) {
        warnings.accept(warning(scenario, threads));
      }
    } catch (IOException e) {
      // There is no file unless there were stray threads.
    }
  }
}
