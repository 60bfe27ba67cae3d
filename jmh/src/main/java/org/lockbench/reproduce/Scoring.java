package org.lockbench.reproduce;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleSupplier;
import org.lockbench.internal.UsageException;
import org.lockbench.model.internal.Attempt;
import org.lockbench.run.Prediction;
import org.lockbench.run.WholeFiles;

/**
 * Writes the model's record into a file, figure by figure. It serves the command, and may change.
 */
public final class Scoring {
  private static final String CREDIT =
      "# The real figures are credited in many-core.csv and published.csv.\n";

  private final Map<Attempt, DoubleSupplier> questions = new Examination().questions();
  private final Map<Attempt, Attempt> answers = new HashMap<>();
  private final String firstLine =
      "# Written by score, with code " + Prediction.fingerprint() + "\n";
  private final Path file;

  /** Takes up what the file holds, if there is one. */
  public Scoring(Path file) {
    this.file = file;
    if (Files.exists(file)) {
      begun().forEach(attempt -> answers.put(attempt.predicting(0), attempt));
    }
  }

  private List<Attempt> begun() {
    try {
      String text = Files.readString(file);
      if (text.startsWith(firstLine)) {
        return Attempt.parse(text);
      }
    } catch (IOException | IllegalArgumentException e) {
      throw new UsageException("cannot read " + file + ": " + e.getMessage(), e);
    }
    throw new UsageException(file + " was not begun by this benchmarks.jar; give --out a new file");
  }

  /** Predicts missing figures until the time is spent, and at least one. */
  public void proceed(Duration budget, PrintWriter err) {
    long start = System.nanoTime();
    // Now, so that a file that cannot be written costs no simulating.
    save();
    String part = "";
    for (Map.Entry<Attempt, DoubleSupplier> question : questions.entrySet()) {
      Attempt open = question.getKey();
      if (answers.containsKey(open)) {
        continue;
      }
      if (!open.part().equals(part)) {
        part = open.part();
        err.println("Predicting " + part + "; " + missing() + " figures are left in all.");
        err.flush();
      }
      answers.put(open, open.predicting(question.getValue().getAsDouble()));
      save();
      if (System.nanoTime() - start >= budget.toNanos()) {
        return;
      }
    }
  }

  public List<Attempt> attempts() {
    return questions.keySet().stream().map(answers::get).filter(Objects::nonNull).toList();
  }

  public int missing() {
    return questions.size() - attempts().size();
  }

  private void save() {
    String rows = attempts().stream().map(Attempt::toCsv).collect(joining());
    WholeFiles.write(file, firstLine + CREDIT + Attempt.HEADER + rows);
  }
}
