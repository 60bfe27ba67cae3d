package org.lockbench.results;

import java.util.Arrays;
import java.util.Optional;

/** JMH's four ways of measuring. */
public enum Mode {
  THROUGHPUT("thrpt"),
  AVERAGE_TIME("avgt"),
  SAMPLE_TIME("sample"),
  SINGLE_SHOT("ss");

  private final String label;

  Mode(String label) {
    this.label = label;
  }

  /** The name in JMH's files. */
  public String label() {
    return label;
  }

  public boolean higherIsBetter() {
    return this == THROUGHPUT;
  }

  static Optional<Mode> labelled(String label) {
    return Arrays.stream(values()).filter(mode -> mode.label.equalsIgnoreCase(label)).findFirst();
  }
}
