package org.lockbench.workload;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.lockbench.clog.ClogSubject.CLOG;
import static org.lockbench.workload.Rigged.values;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lockbench.catalog.Catalog;
import org.lockbench.clog.Clog;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class XidSupplyTest {
  private static final Catalog CATALOG = Catalog.load();

  /** One xid a second would not last, so the machine's speed plays no part. */
  private static final Duration AGES = Duration.ofDays(1_000_000);

  @Test
  void anIterationFitsUntilTheLastXid() {
    XidSupply supply = new XidSupply(2_000_000_000, 50e6);
    assertThat(supply.lasts(Duration.ofSeconds(40))).isTrue();
    assertThat(supply.lasts(Duration.ofMillis(40_001))).isFalse();
    assertThat(supply.fasterBy(2).lasts(Duration.ofSeconds(21))).isFalse();
    assertThat(new XidSupply(1, 0).lasts(AGES)).isTrue();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> supply.require(Duration.ofMinutes(1), "clog"))
        .withMessage(
            "clog would use up its 2^31 xids after about 40 s of an iteration of 60 s:"
                + " the longest iteration that safely fits is 30 s");
  }

  @ParameterizedTest
  @CsvSource({
    "clog, subtransactions=64, 2",
    "pgbench, script=savepoints, 1",
    "pgxact, writePercent=50, 1",
    "procarray, snapshots=1, 1"
  })
  void whateverDrawsXidsRefusesAnEndlessIteration(String subject, String settings, int threads) {
    Scenario scenario = Scenario.of(CATALOG, CATALOG.subject(subject), values(settings), threads);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> scenario.requireIterationFits(AGES))
        .withMessageContainingAll(subject, settings, "xids", "the longest iteration")
        .withMessageNotContaining("\n");
  }

  @ParameterizedTest
  @CsvSource({"pgbench, script=select-only", "pgxact, writePercent=0", "sinval, sendPercent=100"})
  void whateverDrawsNoneHasNoLimit(String subject, String settings) {
    Trial trial = new Rigged(CATALOG).trial(CATALOG.subject(subject), 1, settings);
    assertThat(trial.xidsLeft()).isEmpty();
    Scenario.of(CATALOG, CATALOG.subject(subject), values(settings), 1).requireIterationFits(AGES);
  }

  @Test
  void anOrdinaryIterationBuildsNothing() {
    AtomicInteger builds = new AtomicInteger();
    Clog.Factory real = Rigged.real(CLOG, "control-lock");
    Clog.Factory counting =
        (memory, sizes, lwlocks, running) -> {
          builds.incrementAndGet();
          return real.create(memory, sizes, lwlocks, running);
        };
    Scenario.of(Rigged.with(CLOG, counting).catalog(), CLOG, values("variant=rigged"), 2)
        .requireIterationFits(Duration.ofSeconds(5));
    assertThat(builds).hasValue(1);
  }
}
