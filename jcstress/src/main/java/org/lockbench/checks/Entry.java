package org.lockbench.checks;

import org.jspecify.annotations.Nullable;

/**
 * Something that counts in a run's totals.
 *
 * @param repeat the arguments that make Maven repeat it
 * @param job null for a layout, a seeded bug or a missing check
 */
record Entry(String title, Result result, String repeat, @Nullable Job job) {
  private static final String BUG = "seeded bug ";

  Entry(String title, Result result, String repeat) {
    this(title, result, repeat, null);
  }

  static String titleOf(Plan.Seeding seeding) {
    return BUG + seeding.job().subject() + "/" + seeding.bug().name;
  }

  /** The name of the files that belong to the entry with this title. */
  static String stemOf(String title) {
    return title.replaceAll(" \\(.*", "").replaceAll("[^\\w.-]+", "_");
  }

  boolean isBug() {
    return title.startsWith(BUG);
  }

  /** In the run's folder. It exists if the result has evidence. */
  String fileName() {
    return stemOf(title) + ".txt";
  }
}
