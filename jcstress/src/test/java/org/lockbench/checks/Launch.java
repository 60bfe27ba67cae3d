package org.lockbench.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** One run of a packaged jar, as a user would start it. */
record Launch(int exitCode, String out, String err) {
  static final Path CHECKS = Path.of("target/checks.jar").toAbsolutePath();
  static final Path BENCHMARKS = Path.of("target/benchmarks.jar").toAbsolutePath();

  static Launch of(Path jar, Path folder, Object... arguments)
      throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(List.of(Project.java(), "-XX:TieredStopAtLevel=1", "-jar", jar.toString()));
    Stream.of(arguments).forEach(argument -> command.add(argument.toString()));
    Path out = Files.createTempFile(folder, "out", ".txt");
    Path err = Files.createTempFile(folder, "err", ".txt");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile());
    // No figure is read here, so a test need not queue behind a real run.
    builder.environment().put("LOCKBENCH_LOCK", folder.resolve("lock").toString());
    Process process = builder.start();
    try {
      assertThat(process.waitFor(10, TimeUnit.MINUTES)).as("%s ends", command).isTrue();
    } finally {
      process.destroyForcibly();
    }
    return new Launch(process.exitValue(), Files.readString(out), Files.readString(err));
  }

  /** Oversubscribed, so that the outcome does not depend on the number of CPUs. */
  static Launch checks(Path folder, Path plugin, String selection)
      throws IOException, InterruptedException {
    return of(CHECKS, folder, "--plugin", plugin, selection, "--oversubscribe", "--out=.");
  }

  Launch expectExit(int expected) {
    assertThat(exitCode).as("%s%n%s", out, err).isEqualTo(expected);
    return this;
  }
}
