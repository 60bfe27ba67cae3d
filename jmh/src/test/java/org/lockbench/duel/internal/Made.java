package org.lockbench.duel.internal;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.lockbench.benchmarks.internal.Launcher;
import org.openjdk.jmh.annotations.Mode;

/** Made-up sides and benchmarks. */
final class Made {
  static final Declared.Phase OPEN = new Declared.Phase(null, null);
  static final Effort EFFORT =
      new Effort(3, Duration.ofMillis(15), false, false, null, 2, 8L << 30);

  private Made() {}

  static JmhJar jar(String path) {
    return new JmhJar(path, List.of(Path.of(path)));
  }

  static Side side(String name) {
    return new Side(name, jar(name), Launcher.THIS_JVM);
  }

  static Declared benchmark(
      String name,
      int groupSize,
      Map<String, List<String>> params,
      Declared.Phase warmup,
      String... flags) {
    return new Declared(
        name,
        List.of(Mode.Throughput),
        1,
        groupSize,
        params,
        0,
        warmup,
        OPEN,
        null,
        null,
        List.of(flags),
        List.of());
  }

  static Contender contender(int threads, Declared.Phase warmup, String... flags) {
    return new Contender(
        side("a.jar"),
        benchmark("p.C.m", 1, Map.of(), warmup, flags),
        Map.of(),
        new Contender.Setting("p.C.m", Mode.Throughput, threads, Map.of()),
        "a.jar");
  }
}
