package org.lockbench.reproduce;

import java.util.List;

/** Something that a mail concludes, and the contrasts that must all bear it out. */
record Claim(String text, Expected expected, List<Contrast> contrasts) {
  /** What the claim says of each candidate against its baseline. */
  enum Expected {
    FASTER,
    SLOWER,
    /** Within the comparer's tolerance. */
    LEVEL,
    /** Its runs lie closer together. */
    STEADIER,
    /** The two sides differ in nothing that exists here. */
    NOT_MODELLED
  }

  Claim(String text, Expected expected, Contrast... contrasts) {
    this(text, expected, List.of(contrasts));
  }
}
