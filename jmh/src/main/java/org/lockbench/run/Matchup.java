package org.lockbench.run;

import java.util.List;

/** Two rows that are compared. */
record Matchup(Slot baseline, Slot candidate) {
  Matchup reversed() {
    return new Matchup(/* baseline= */ candidate, /* candidate= */ baseline);
  }

  List<Slot> sides() {
    return List.of(baseline, candidate);
  }
}
