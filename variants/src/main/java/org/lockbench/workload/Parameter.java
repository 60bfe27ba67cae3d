package org.lockbench.workload;

import org.lockbench.catalog.Subject;

/** A setting of a workload. */
public record Parameter(String name, String defaultValue, String description) {
  static final Parameter THINK_TIME =
      new Parameter("thinkTime", "50", "Work units between operations; a unit is about 5 cycles");
  static final Parameter HOLD_TIME =
      new Parameter("holdTime", "10", "Work units inside the critical section");

  /** The variant of a subject that the measured one is built on. */
  static Parameter variantOf(Subject<?> subject, String defaultVariant) {
    return new Parameter(subject.name(), defaultVariant, "The " + subject + " variant underneath");
  }
}
