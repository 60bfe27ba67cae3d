package org.lockbench.reproduce;

/** A speed-up that a mail shows: the candidate's figure over the baseline's. */
record Contrast(Point baseline, Point candidate) {
  int clients() {
    return candidate.clients();
  }

  /** Names both sides, and says only once what they share. */
  String describe() {
    String setting = candidate.setting().name();
    String build = candidate.build().name();
    return baseline.setting().equals(candidate.setting())
        ? build + " over " + baseline.build().name() + ", " + setting
        : build + ", " + setting + " over " + baseline.setting().name();
  }
}
