package org.lockbench.checks;

import org.jspecify.annotations.Nullable;

/**
 * Something that counts in a run's totals.
 *
 * @param repeat the arguments that make Maven repeat it
 * @param job null for a layout, a seeded bug or a missing check
 */
record Entry(String title, Result result, String repeat, @Nullable Job job) {
  Entry(String title, Result result, String repeat) {
    this(title, result, repeat, null);
  }

  /** In the run's folder. It exists if the result has evidence. */
  String fileName() {
    return title.replaceAll(" \\(.*", "").replaceAll("[^\\w.-]+", "_") + ".txt";
  }
}
