package org.lockbench.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lockbench.backend.Event.CAS_RETRIES;
import static org.lockbench.backend.Event.GROUPS;
import static org.lockbench.backend.Event.GROUP_MEMBERS;

import java.util.Map;
import org.junit.jupiter.api.Test;

class EventCountsTest {
  private final EventCounts earlier =
      new EventCounts(100, Map.of(CAS_RETRIES, 10L, GROUPS, 1L, GROUP_MEMBERS, 1L));

  @Test
  void ratesCoverOnlyTheIteration() {
    EventCounts counts =
        new EventCounts(300, Map.of(CAS_RETRIES, 60L, GROUPS, 5L, GROUP_MEMBERS, 11L))
            .since(earlier);
    assertThat(counts.perOperation()).containsEntry("casRetries", 0.25);
    assertThat(counts.meanGroupSize()).hasValue(2.5);
  }

  @Test
  void noGroupMeansNoGroupSize() {
    assertThat(new EventCounts(300, earlier.events()).since(earlier).meanGroupSize()).isEmpty();
  }
}
