package org.lockbench.backend;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.lockbench.shmem.SharedMemory;

class TallyTest {
  @Test
  void eachBackendHasItsOwnShareOfTheSum() {
    Backends backends = new Backends(SharedMemory.compact(), 2, /* seed= */ 0);
    Tally tally = new Tally(2);
    tally.add(backends.get(0), 3);
    tally.add(backends.get(1), 1L << 40);
    tally.add(backends.get(0), 4);
    assertThat(tally.shareOf(backends.get(0))).isEqualTo(7);
    assertThat(tally.shareOf(backends.get(1))).isEqualTo(1L << 40);
    assertThat(tally.sum()).isEqualTo((1L << 40) + 7);
  }
}
