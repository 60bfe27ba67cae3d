package org.lockbench.checks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Asks the benchmarks' own jar for JOL's verdicts. It cannot share a class path with JCStress. */
final class Layouts {
  static final String CHECK = "layout";
  static final String FILE = "layout.json";

  private static final int TIMEOUT_SECONDS = 300;

  private Layouts() {}

  /** The verdicts on the variants whose layout is the point. */
  static Map<Plan.Row, Result> check(Project project) throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(List.of(Project.java(), "-jar", Project.benchmarksJar().toString()));
    command.addAll(List.of(CHECK, "--format", "json"));
    project.plugins().forEach(jar -> command.add("--plugin=" + jar));
    Path json = project.output().resolve(FILE);
    Path log = project.output().resolve("layout.log");
    Process process =
        new ProcessBuilder(command)
            .redirectOutput(json.toFile())
            .redirectError(log.toFile())
            .start();
    if (!process.waitFor(TIMEOUT_SECONDS, TimeUnit.SECONDS)) {
      process.descendants().forEach(ProcessHandle::destroy);
      process.destroy();
      throw new IOException("it did not finish in " + TIMEOUT_SECONDS + " s");
    }
    Map<Plan.Row, Result> verdicts = parse(Files.readString(json));
    boolean anyWrong = verdicts.values().stream().anyMatch(Result::failed);
    if (verdicts.isEmpty() || (process.exitValue() != 0 && !anyWrong)) {
      throw new IOException(
          "it exited with code %d and %d verdicts: %s"
              .formatted(
                  process.exitValue(),
                  verdicts.size(),
                  new String(Files.readAllBytes(log), UTF_8)));
    }
    return verdicts;
  }

  static Map<Plan.Row, Result> parse(String json) throws JsonProcessingException {
    Map<Plan.Row, Result> verdicts = new LinkedHashMap<>();
    for (JsonNode verdict : new ObjectMapper().readTree(json)) {
      verdicts.merge(
          new Plan.Row(verdict.path("subject").asText(), verdict.path("variant").asText()),
          verdict.path("ok").asBoolean()
              ? Result.passed(1)
              : Result.wrong(verdict.path("finding").asText(), ""),
          (first, second) -> first.failed() ? first : second);
    }
    return verdicts;
  }
}
