package org.lockbench.model.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.io.IOUtils;

/**
 * A real figure, and what the model made of it.
 *
 * @param part the machine of a counter's figure, or else the mail
 * @param real for a counter, nanoseconds for each increment; for a mail, the speed-up over master
 */
public record Attempt(
    String part,
    String subject,
    String variant,
    String label,
    int threads,
    double real,
    double predicted) {
  public static final String HEADER = "part,subject,variant,label,threads,real,predicted\n";

  /** The model's record, as {@code score} wrote it. */
  public static List<Attempt> shipped() {
    try {
      return parse(IOUtils.toString(Attempt.class.getResource("record.csv"), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static List<Attempt> parse(String text) throws IOException {
    CSVFormat format = CSVFormat.DEFAULT.builder().setHeader().setCommentMarker('#').get();
    return format.parse(new StringReader(text)).stream()
        .map(
            row ->
                new Attempt(
                    row.get("part"),
                    row.get("subject"),
                    row.get("variant"),
                    row.get("label"),
                    Integer.parseInt(row.get("threads")),
                    Double.parseDouble(row.get("real")),
                    Double.parseDouble(row.get("predicted"))))
        .toList();
  }

  public String toCsv() {
    return CSVFormat.DEFAULT.format(part, subject, variant, label, threads, real, predicted) + "\n";
  }

  /** The same figure, with another prediction. */
  public Attempt predicting(double value) {
    return new Attempt(part, subject, variant, label, threads, real, Derivation.rounded(value));
  }

  public boolean isOfTheCounter() {
    return subject.equals("counter");
  }

  /** The factor by which it is off, either way. */
  public double factor() {
    return Math.max(predicted / real, real / predicted);
  }
}
