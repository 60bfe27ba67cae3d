package org.lockbench.cli;

import static java.util.Comparator.comparingInt;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;
import org.lockbench.internal.UsageException;

/** Every "did you mean". */
final class Spelling {
  private static final int LETTERS_PER_SLIP = 3;

  private Spelling() {}

  /** The end of the exception's line, if it is about a name that is close to a known one. */
  static String hint(UsageException usage) {
    return usage
        .unknown()
        .flatMap(unknown -> nearest(unknown.name(), unknown.choices()))
        .map(Spelling::question)
        .orElse("");
  }

  static String question(String meant) {
    return "; did you mean " + meant + "?";
  }

  /** The first of the closest choices, unless even that is a different word. */
  static Optional<String> nearest(String typed, Collection<String> choices) {
    int mostSlips = typed.replaceFirst("^-+", "").length() / LETTERS_PER_SLIP;
    return choices.stream()
        .min(comparingInt(choice -> slips(typed, choice)))
        .filter(choice -> slips(typed, choice) <= mostSlips);
  }

  /** Two swapped letters are one slip, and the wrong case is none. */
  private static int slips(String typed, String choice) {
    return new DamerauLevenshteinDistance(null)
        .apply(typed.toLowerCase(Locale.ROOT), choice.toLowerCase(Locale.ROOT));
  }
}
