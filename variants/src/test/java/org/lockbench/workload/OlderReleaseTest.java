package org.lockbench.workload;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lockbench.pgbench.PgbenchSubject.PGBENCH;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.lockbench.backend.Event;
import org.lockbench.catalog.Release;

class OlderReleaseTest {
  @Test
  void aPluginsReleaseNeedNotNameTheSubjectsThatCameAfterIt() {
    Map<String, String> parts = new HashMap<>(Rigged.real(PGBENCH, "pg9.6").variants());
    parts.keySet().removeAll(List.of("fastpath", "wal", "flush"));
    Trial trial =
        Rigged.with(PGBENCH, new Release(parts, 32))
            .trial(PGBENCH, 1, "variant=rigged script=tpcb buffers=256");
    trial.beginIteration();
    trial.operate(0);
    trial.check();
    assertThat(trial.backends().get(0).total(Event.SYNCS)).isOne();
  }
}
