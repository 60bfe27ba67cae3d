package org.lockbench.buffer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lockbench.buffer.MappingSubject.MAPPING;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.lockbench.backend.Event;
import org.lockbench.catalog.Catalog;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.workload.Trial;

class VersionedMappingTest {
  @Test
  void readsWithoutPinsLeaveTheClockItsChoiceOfVictims() {
    assertThat(misses("versioned")).isPositive().isEqualTo(misses("partitions-128"));
  }

  private static long misses(String variant) {
    Map<String, String> values =
        Map.of("variant", variant, "buffers", "64", "workingSet", "1.05", "missCost", "0");
    Trial trial = new Trial(Catalog.load(), MAPPING, values, 1, SharedMemory.compact());
    for (int operation = 0; operation < 20_000; operation++) {
      trial.operate(0);
    }
    trial.check();
    return trial.backends().get(0).total(Event.PAGE_READS);
  }
}
