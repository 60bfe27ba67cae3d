package org.lockbench.model.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.lockbench.results.internal.Standing;

/** Sums up the model's record, for the manual and for each prediction. */
public record ScoreCard(List<Attempt> attempts) {
  public static final ScoreCard SHIPPED = new ScoreCard(Attempt.shipped());

  /** Their threads share no line, so any model gets them right, and they would flatter this one. */
  private static final Set<String> UNCONTENDED = Set.of("striped", "per-backend");

  /** The headings, and then the rows. */
  public List<List<String>> rows() {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("Real figures", "Count", "Median error", "Right direction", "Off by over 2x"));
    List<Attempt> contended = attempts.stream().filter(each -> !isUncontended(each)).toList();
    for (String part : contended.stream().map(Attempt::part).distinct().toList()) {
      Predicate<Attempt> own = each -> each.part().equals(part);
      boolean counter = contended.stream().filter(own).anyMatch(Attempt::isOfTheCounter);
      add(rows, counter ? "Shared counter on " + part : "The " + part + " mail", contended, own);
    }
    List<Attempt> apart = attempts.stream().filter(ScoreCard::isUncontended).toList();
    add(rows, "Counters that share no line", apart, each -> true);
    List<Attempt> mails = attempts.stream().filter(each -> !each.isOfTheCounter()).toList();
    add(rows, "All mails", mails, each -> true);
    add(rows, "Their gains above 1.2x", mails, each -> each.real() > Score.CLEAR);
    return rows;
  }

  private static boolean isUncontended(Attempt attempt) {
    return attempt.isOfTheCounter() && UNCONTENDED.contains(attempt.variant());
  }

  private static void add(
      List<List<String>> rows, String name, List<Attempt> all, Predicate<Attempt> chosen) {
    Score score = Score.of(all, chosen);
    if (score.figures() > 0) {
      rows.add(
          List.of(
              name,
              Integer.toString(score.figures()),
              score.errorText(),
              score.directionsText(),
              Integer.toString(score.farOff())));
    }
  }

  /**
   * What a prediction of this variant is told. A mail's build is judged by that mail alone. Only a
   * counter is judged by its own figures, since a mail's builds all share one baseline.
   */
  public Standing standing(String subject, String variant) {
    List<Attempt> ofSubject =
        attempts.stream().filter(each -> each.subject().equals(subject)).toList();
    if (ofSubject.isEmpty()) {
      return new Standing(
          "The model is untested on " + subject + ": it has no real many-core figures for it.",
          /* tested= */ false,
          /* unreliable= */ false);
    }
    List<Attempt> ofMail =
        ofSubject.stream().filter(each -> variant.startsWith(each.part() + ".")).toList();
    List<Attempt> known = ofMail.isEmpty() ? ofSubject : ofMail;
    Score whole =
        Score.of(known.stream().filter(each -> !isUncontended(each)).toList(), each -> true);
    Score own = Score.of(known, each -> each.isOfTheCounter() && each.variant().equals(variant));
    return new Standing(
        "The model's record on %s: %s."
            .formatted(
                ofMail.isEmpty() ? subject : "the " + ofMail.get(0).part() + " mail",
                inWords(whole, known)),
        /* tested= */ true,
        (own.figures() > 0 ? own : whole).isUnreliable());
  }

  /** Most of a mail's speed-ups are near 1, and their small errors would hide a missed gain. */
  private static String inWords(Score whole, List<Attempt> known) {
    Score gains = Score.of(known, each -> !each.isOfTheCounter() && each.real() > Score.CLEAR);
    return "%s, %s of %s real figures off by over 2x, median error %s"
        .formatted(
            whole.directions() == 0
                ? "no clear gain or loss to test it"
                : "right direction in " + whole.directionsText(),
            whole.farOff(),
            whole.figures(),
            gains.figures() == 0 ? whole.errorText() : gains.errorText() + " on the gains");
  }
}
