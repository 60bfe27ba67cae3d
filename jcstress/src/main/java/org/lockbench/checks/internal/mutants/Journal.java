package org.lockbench.checks.internal.mutants;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.lockbench.checks.internal.mutants.Checks.Outcome;
import org.lockbench.checks.internal.mutants.Checks.Status;

/**
 * Every outcome so far, one to a line, so that a run can stop anywhere and go on later. Of another
 * build it keeps only which probe caught each mutant, as the one to try first.
 */
final class Journal {
  private static final ObjectMapper JSON = new ObjectMapper();

  record Attempt(String mutant, String probe, int schedules) {}

  record Line(String build, Attempt attempt, Outcome outcome) {}

  private final Path file;
  private final String build;
  private final Map<Attempt, Outcome> outcomes = new ConcurrentHashMap<>();
  private final Map<String, Line> catches = new ConcurrentHashMap<>();

  /** {@code build} must change whenever the variants or the checks do. */
  Journal(Path file, String build) throws IOException {
    this.file = file;
    this.build = build;
    List<Line> lines = new ArrayList<>();
    if (Files.exists(file)) {
      new String(Files.readAllBytes(file), UTF_8)
          .lines()
          .forEach(text -> parse(text).ifPresent(lines::add));
    }
    lines.forEach(this::remember);
    List<String> kept = new ArrayList<>();
    for (Line line : lines) {
      if (line.build.equals(build) || line.equals(catches.get(line.attempt.mutant))) {
        kept.add(JSON.writeValueAsString(line));
      }
    }
    Files.write(file, kept);
  }

  private static Optional<Line> parse(String text) {
    try {
      return Optional.ofNullable(JSON.readValue(text, Line.class));
    } catch (JsonProcessingException cutShort) {
      return Optional.empty();
    }
  }

  private void remember(Line line) {
    if (line.build.equals(build)) {
      outcomes.put(line.attempt, line.outcome);
    }
    if (line.outcome.status() == Status.WRONG) {
      catches.put(line.attempt.mutant, line);
    }
  }

  /** The newest attempt that caught the mutant, in any build. */
  Optional<Attempt> lastCatch(String mutant) {
    return Optional.ofNullable(catches.get(mutant)).map(Line::attempt);
  }

  /** Runs the attempt unless it has run before. What got no verdict is not kept. */
  Outcome outcomeOf(Attempt attempt, Supplier<Outcome> run) {
    Outcome outcome = outcomes.get(attempt);
    if (outcome == null) {
      outcome = run.get();
      if (outcome.status() != Status.UNKNOWN) {
        append(new Line(build, attempt, outcome));
      }
    }
    return outcome;
  }

  private synchronized void append(Line line) {
    remember(line);
    try {
      Files.write(file, List.of(JSON.writeValueAsString(line)), APPEND);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
