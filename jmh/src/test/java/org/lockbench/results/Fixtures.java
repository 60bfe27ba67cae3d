package org.lockbench.results;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Small result files and rows. All their figures are made up. */
public final class Fixtures {
  /** The same four rows, one in each mode, in every format. */
  public static final List<String> FORMATS =
      List.of("maps.json", "maps.csv", "maps.scsv", "maps.txt", "maps.log");

  private Fixtures() {}

  public static Path path(String name) {
    try {
      return Path.of(Fixtures.class.getResource(name).toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  public static String text(String name) {
    try {
      return Files.readString(path(name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Copies the run folder of format version 1, with one text replaced in all its files. */
  public static Path run(Path target, String text, String replacement) throws IOException {
    Path source = path("run-v1");
    try (Stream<Path> files = Files.walk(source)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Path copy = target.resolve(source.relativize(file));
        Files.createDirectories(copy.getParent());
        Files.writeString(copy, Files.readString(file).replace(text, replacement));
      }
    }
    return target;
  }

  public static Path predictedRun(Path target) throws IOException {
    return run(target, "\"mode\":", "\"predicted\": true, \"mode\":");
  }

  /** A throughput row with these fork means. */
  public static Result row(String benchmark, double... forks) {
    return row(benchmark, Mode.THROUGHPUT, metric("ops/s", forks));
  }

  public static Result row(String benchmark, Mode mode, Metric metric) {
    return new Result(
        benchmark, false, mode, 1, Map.of(), metric, Map.of(), Map.of(), Jvm.UNKNOWN, false, false);
  }

  public static Result predicted(String benchmark, double... seeds) {
    return new Result(
        benchmark,
        false,
        Mode.THROUGHPUT,
        1,
        Map.of(),
        metric("ops/s", seeds),
        Map.of(),
        Map.of(),
        Jvm.UNKNOWN,
        false,
        true);
  }

  public static Metric metric(String unit, double... forks) {
    return new Metric(
        Arrays.stream(forks).average().orElseThrow(),
        Double.NaN,
        unit,
        Arrays.stream(forks).boxed().toList());
  }

  /** Ten forks, within half a percent of the score. */
  public static double[] steady(double score) {
    double[] forks = new double[10];
    Arrays.setAll(forks, i -> score * (1 + (i - 4.5) / 1000));
    return forks;
  }
}
