package org.lockbench.workload;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.lockbench.clog.ClogSubject.CLOG;
import static org.lockbench.procarray.PgxactSubject.PGXACT;
import static org.lockbench.procarray.ProcarraySubject.PROCARRAY;
import static org.lockbench.sinval.SinvalSubject.SINVAL;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.lockbench.backend.Event;
import org.lockbench.catalog.Catalog;
import org.lockbench.shmem.SharedMemory;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class TransactionWorkloadsTest {
  private static final Catalog CATALOG = Catalog.load();
  private static final int THREADS = 4;

  /** Settings that reach the slow paths: misses, new pages, resets and horizon scans. */
  private static final Map<String, Map<String, String>> HARSH =
      Map.of(
          "pgxact", Map.of("writePercent", "50", "prunePercent", "20", "idleBackends", "7"),
          "procarray", Map.of("snapshots", "1"),
          "clog", Map.of("buffers", "32", "subtransactions", "5", "lookBack", "1100000"),
          "sinval", Map.of("sendPercent", "10", "messages", "70"));

  static Stream<Arguments> variants() {
    return Stream.of(PGXACT, PROCARRAY, CLOG, SINVAL)
        .flatMap(
            subject ->
                CATALOG.variants(subject).stream()
                    .map(variant -> Arguments.of(subject.name(), variant.name())));
  }

  @ParameterizedTest
  @MethodSource("variants")
  void everyVariantKeepsItsInvariantsOverTwoIterations(String subject, String variant)
      throws Exception {
    Map<String, String> values = new HashMap<>(HARSH.get(subject));
    values.put("variant", variant);
    Trial trial =
        new Trial(CATALOG, CATALOG.subject(subject), values, THREADS, SharedMemory.compact());
    for (int iteration = 0; iteration < 2; iteration++) {
      trial.beginIteration();
      Crowd.onEveryThread(THREADS, 2000, trial::operate);
      trial.check();
    }

    if (subject.equals("clog")) {
      assertThat(trial.backends().sum(backend -> backend.total(Event.PAGE_READS))).isPositive();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "pgxact,padded,stride,30,stride must be a multiple of 4",
    "clog,banks,buffers,24,buffers must be a multiple of 16",
    "clog,control-lock,subtransactions,65,subtransactions must be a whole number from 0 to 64",
    "sinval,locked,sendPercent,101,sendPercent must be a number"
  })
  void impossibleValuesAreNamed(
      String subject, String variant, String parameter, String value, String message) {
    Map<String, String> values = Map.of("variant", variant, parameter, value);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> Scenario.of(CATALOG, CATALOG.subject(subject), values, 2))
        .withMessageContaining(message);
  }
}
