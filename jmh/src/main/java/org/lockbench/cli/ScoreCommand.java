package org.lockbench.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.lockbench.internal.UsageException;
import org.lockbench.model.internal.ScoreCard;
import org.lockbench.reproduce.Scoring;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "score",
    mixinStandardHelpOptions = true,
    sortOptions = false,
    description = {
      "Scores predict's model against all the real many-core figures in this jar.",
      "Without --out it prints the score that the jar was built with."
    },
    footerHeading = "%nExamples:%n",
    footer = {"  score", "  score --out record.csv"})
final class ScoreCommand implements Runnable {
  private static final int USUAL_MINUTES = 15;

  @Spec private CommandSpec spec;

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "Predict every figure afresh into this CSV file, or go on with it.")
  private @Nullable Path file;

  @Option(
      names = "--minutes",
      paramLabel = "N",
      description = "Stop after about this long, to go on later. Default: 15.")
  private @Nullable Integer minutes;

  @Override
  public void run() {
    if (minutes != null && (file == null || minutes < 0 || minutes > 10_000)) {
      throw new UsageException("--minutes needs --out, and a number from 0 to 10000");
    }
    if (file == null) {
      print(ScoreCard.SHIPPED);
      return;
    }
    PrintWriter err = spec.commandLine().getErr();
    Scoring scoring = new Scoring(file);
    scoring.proceed(Duration.ofMinutes(minutes == null ? USUAL_MINUTES : minutes), err);
    if (scoring.missing() == 0) {
      print(new ScoreCard(scoring.attempts()));
    } else {
      err.println(scoring.missing() + " figures are left: give the same command again.");
      err.flush();
    }
  }

  private void print(ScoreCard card) {
    Columns table = new Columns();
    card.rows().forEach(row -> table.add(row.toArray(String[]::new)));
    PrintWriter out = spec.commandLine().getOut();
    out.print(table.render());
    out.println();
    out.println(
        "The counters were measured by Travis Downs (concurrency-hierarchy-bench), and the");
    out.println("mails by Robert Haas, Aleksander Alekseev, Tomas Vondra and Ashutosh Sharma.");
    out.flush();
  }
}
