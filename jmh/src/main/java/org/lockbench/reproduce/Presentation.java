package org.lockbench.reproduce;

import static java.util.Comparator.comparing;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.lockbench.internal.UsageException;
import org.lockbench.results.ResultSet;
import org.lockbench.run.WholeFiles;

/**
 * How a reproduction's figures are shown.
 *
 * @param beside the mails of earlier runs, which get further columns
 */
record Presentation(boolean markdown, List<Measurements> beside) {
  static final Presentation PLAIN = new Presentation(false, List.of());

  private static final String MEASURED_LEGEND =
      """
      Published figures are PostgreSQL's, on other machines; measured ones are lockbench's, here.
      A machine with fewer cores than a mail's can show an effect but not its absence, so there a
      claim either agrees or needs more CPUs.
      """;

  private static final String PREDICTED_LEGEND =
      """
      Published figures are PostgreSQL's; predicted ones come from a model of the mail's machine.
      Its transfers count the cache lines that move for each operation, before and after.
      """;

  /** With those of these mails that an earlier run has finished. */
  Presentation plus(Path root, List<Mail> mails, Scale scale) {
    List<Measurements> all = new ArrayList<>(beside);
    mails.stream()
        .filter(mail -> Files.exists(root.resolve(mail.name()).resolve("claims.txt")))
        .forEach(
            mail ->
                all.add(new Measurements(mail, scale, ResultSet.read(root.resolve(mail.name())))));
    if (all.size() == beside.size()) {
      throw new UsageException(
          "%s holds no finished reproduction of %s"
              .formatted(root, String.join(" or ", mails.stream().map(Mail::name).toList())));
    }
    return new Presentation(markdown, all);
  }

  /** Prints one format, and keeps both in the mail's folder. */
  void show(Measurements own, Path folder, PrintWriter out) {
    List<Measurements> runs = new ArrayList<>(List.of(own));
    beside.stream().filter(run -> run.mail.equals(own.mail)).forEach(runs::add);
    runs.sort(comparing(Measurements::predicted));
    SideBySide sheet = new SideBySide(own.mail, runs);
    String text = MailText.of(sheet);
    String page = MailMarkdown.of(sheet);
    WholeFiles.write(folder.resolve("claims.txt"), text);
    WholeFiles.write(folder.resolve("claims.md"), page);
    out.print(markdown ? page : "\n" + text);
    out.flush();
  }

  void showLegend(boolean predicted, PrintWriter out) {
    boolean both = beside.stream().anyMatch(run -> run.predicted() != predicted);
    out.print(markdown ? "" : "\n");
    out.print(both || !predicted ? MEASURED_LEGEND : "");
    out.print(both || predicted ? PREDICTED_LEGEND : "");
    out.flush();
  }
}
