package org.lockbench.run;

import java.util.List;

/** Two rows that are compared. */
record Matchup(Slot baseline, Slot candidate) {
  List<Slot> sides() {
    return List.of(baseline, candidate);
  }
}
