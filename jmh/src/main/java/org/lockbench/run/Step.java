package org.lockbench.run;

import java.util.Objects;
import java.util.Random;

/** One fork of one row. Forks are numbered from 1. */
record Step(Slot slot, int fork) {
  /** For the samplers of subjects, which are given no other kind of row. */
  Series series() {
    return (Series) slot;
  }

  /** Orders the JVMs and turns of the set that begins with this step. */
  Random random(Settings settings) {
    return new Random(Objects.hash(settings.seed(), slot.row(), fork) * 0x9E3779B97F4A7C15L);
  }
}
