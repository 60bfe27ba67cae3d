package org.lockbench.checks.internal.ordering;

import org.jspecify.annotations.Nullable;

/** What a search found. */
public sealed interface Finding {
  record Nothing(int schedules) implements Finding {}

  /** Such as {@code it uses AtomicInteger}. */
  record NotChecked(String reason) implements Finding {}

  /**
   * A race, a hang, or something thrown.
   *
   * @param thrown null for a race or a hang, which {@code headline} names
   * @param screen the missing ordering and the telling steps
   * @param trace every step
   */
  record Fault(
      int schedules, @Nullable Throwable thrown, String headline, String screen, String trace)
      implements Finding {}
}
