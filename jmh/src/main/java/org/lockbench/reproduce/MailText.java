package org.lockbench.reproduce;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.lockbench.compare.Numbers;
import org.lockbench.compare.Row;
import org.lockbench.reproduce.Claim.Expected;

/** One mail's published and measured speed-ups side by side, and then its claims. */
final class MailText {
  private static final String ROW = "  %-19s %7s %9s   %7s %9s  %-14s  %s";
  private static final String CLAIM = "  %-16s %s";

  private final Measurements measured;
  private final Mail mail;
  private final String source;
  private final StringBuilder text = new StringBuilder();

  private MailText(Measurements measured) {
    this.measured = measured;
    mail = measured.mail;
    source = measured.predicted() ? "predicted" : "measured";
  }

  static String of(Measurements measured) {
    return new MailText(measured).write();
  }

  private String write() {
    line("%s: %s", mail.name(), mail.title());
    if (mail.credit().isEmpty()) {
      line("No figures are published in the mails; the client counts are ours.");
    } else {
      line("Published by %s", mail.credit());
      line("Machine: %s", mail.machine().description());
    }
    mail.tables().forEach(this::table);
    line("");
    if (measured.predicted()) {
      line("Claims, as predicted for %s", mail.machine().model().summary());
    } else {
      line("Claims, on %s CPUs", measured.scale.cpus());
    }
    mail.claims().forEach(this::claim);
    return text.toString();
  }

  private void table(Table table) {
    line("");
    line("%s: speed-up over %s", table.setting().name(), table.builds().get(0).name());
    String range = measured.predicted() ? "seeds' range" : "95% range";
    line(ROW, "build", "clients", "published", "threads", source, range, "verdict");
    for (Contrast contrast : table.contrasts()) {
      String build = contrast.candidate().build().name();
      String published = Numbers.speedup(Figures.speedup(mail, contrast));
      Optional<Row> found = measured.row(contrast);
      if (found.isEmpty()) {
        line(ROW, build, contrast.clients(), published, "", "", "", Finding.NOT_MODELLED.label());
      } else {
        Row row = found.get();
        line(
            ROW,
            build,
            contrast.clients(),
            published,
            row.threads(),
            Numbers.speedup(row.estimate().speedup()),
            Numbers.interval(row.estimate()),
            row.verdictText() + (row.oversubscribed() ? ", threads > CPUs" : ""));
      }
    }
  }

  private void claim(Claim claim) {
    line(CLAIM, Finding.of(claim, measured).label(), claim.text());
    if (Finding.of(claim, measured) == Finding.NOT_MODELLED) {
      return;
    }
    if (claim.expected() == Expected.STEADIER) {
      String published = spreads(claim, point -> Figures.runs(mail, point));
      String here = spreads(claim, point -> measured.result(point).primary().forks());
      line(
          CLAIM,
          "",
          "mean distance from the median: published " + published + "; measured " + here);
    } else {
      String published = speedups(claim, contrast -> Figures.speedup(mail, contrast));
      String here =
          speedups(claim, contrast -> measured.row(contrast).orElseThrow().estimate().speedup());
      if (!mail.credit().isEmpty()) {
        line(CLAIM, "", "published " + published);
      }
      line(CLAIM, "", "%-9s %s".formatted(source, here));
    }
  }

  private static String speedups(Claim claim, ToDoubleFunction<Contrast> speedup) {
    return claim.contrasts().stream()
        .mapToDouble(speedup)
        .mapToObj(Numbers::speedup)
        .collect(joining(", "));
  }

  private static String spreads(Claim claim, Function<Point, List<Double>> runs) {
    return percent(Finding.spread(claim, Contrast::baseline, runs))
        + " -> "
        + percent(Finding.spread(claim, Contrast::candidate, runs));
  }

  private static String percent(Spread spread) {
    double size = spread.size();
    return Double.isNaN(size) ? "-" : String.format(Locale.ROOT, "%.1f%%", 100 * size);
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
  private void line(String format, Object... values) {
    text.append(String.format(Locale.ROOT, format, values).stripTrailing()).append('\n');
  }
}
