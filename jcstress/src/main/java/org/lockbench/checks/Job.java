package org.lockbench.checks;

import java.io.Serializable;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/**
 * One check of one variant.
 *
 * @param partners by subject, the variants that it is combined with in place of the defaults
 * @param schedules the budget of a search
 */
record Job(
    String subject,
    String variant,
    String check,
    Check.Kind kind,
    Map<String, String> partners,
    Jit jit,
    Effort effort,
    int schedules)
    implements Serializable {

  /** By subject, every variant that the check must load. */
  Map<String, String> variants() {
    Map<String, String> variants = new TreeMap<>(partners);
    variants.put(subject, variant);
    return variants;
  }

  /** Whether it runs one thread at a time, and so gives the same answer on a busy machine. */
  boolean isSearch() {
    return kind == Check.Kind.MODEL || kind == Check.Kind.ORDERING;
  }

  Job withEffort(Effort other) {
    return new Job(subject, variant, check, kind, partners, jit, other, schedules);
  }

  Job withSchedules(int count) {
    return new Job(subject, variant, check, kind, partners, jit, effort, count);
  }

  @Override
  public String toString() {
    return subject
        + "/"
        + variant
        + " "
        + check
        + (partners.isEmpty() ? "" : " " + partners)
        + (jit == Jit.TIERED ? "" : " [" + jit.name().toLowerCase(Locale.ROOT) + "]");
  }
}
