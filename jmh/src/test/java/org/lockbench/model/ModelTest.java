package org.lockbench.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Variant;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.spinlock.TtasSpinLock;
import org.lockbench.workload.Scenario;

@Timeout(300)
class ModelTest {
  private static final Catalog CATALOG = Catalog.load();
  private static final Model MODEL = new Model();
  private static final Machine GENERIC = MachineFile.load(MachineFile.DEFAULT);
  private static final Duration SHORT = Duration.ofMillis(2);

  private static Scenario scenario(String subject, String variant, int threads) {
    return Scenario.of(CATALOG, CATALOG.subject(subject), Map.of("variant", variant), threads);
  }

  private static Outcome simulate(String subject, String variant, int threads) {
    return MODEL.simulate(scenario(subject, variant, threads), GENERIC, 1, SHORT);
  }

  static Stream<Scenario> everyPredictableVariant() {
    return CATALOG.subjects().stream()
        .flatMap(
            subject ->
                CATALOG.variants(subject).stream()
                    .map(variant -> scenario(subject.name(), variant.name(), 4)))
        .filter(scenario -> Model.refusal(scenario).isEmpty());
  }

  /** The slices are so short that holders are descheduled all the time. */
  @ParameterizedTest
  @MethodSource("everyPredictableVariant")
  void keepsItsInvariantsWithMoreBackendsThanCores(Scenario scenario) {
    Machine.Costs costs = new Machine.Costs(1, 1, 6, 30, 60, 130, 15, 20, 500, 2000, 100, 3000);
    Machine crowded = new Machine("crowded", "", 3, 2, List.of(1.0), 64, costs);
    Outcome outcome = MODEL.simulate(scenario, crowded, 1, Duration.ofMillis(1));
    assertThat(outcome.operationsPerMicro()).isPositive().isFinite();
    assertThat(outcome.transfers().total()).isPositive();
  }

  @Test
  void theSeedAloneDecidesTheOutcome() {
    Scenario scenario = scenario("lwlock", "atomic", 8);
    Outcome first = MODEL.simulate(scenario, GENERIC, 7, SHORT);
    assertThat(MODEL.simulate(scenario, GENERIC, 8, SHORT)).isNotEqualTo(first);
    assertThat(new Model().simulate(scenario, GENERIC, 7, SHORT)).isEqualTo(first);
  }

  @Test
  void oneBackendMovesNoLineAndNeverWaits() {
    Outcome outcome = simulate("pin", "spinlock", 1);
    assertThat(outcome.transfers().total()).isZero();
    assertThat(outcome.events().values()).containsOnly(0.0);
    assertThat(outcome.hotLines()).isEmpty();
  }

  @Test
  void namesTheHotLineAmong256Backends() {
    Outcome outcome = MODEL.simulate(scenario("pin", "cas", 256), GENERIC.withCores(256), 1, SHORT);
    Outcome.HotLine hottest = outcome.hotLines().get(0);
    assertThat(hottest.name()).isEqualTo("buffer 0 state");
    assertThat(hottest.transfers().trueSharing()).isGreaterThan(1);
  }

  @Test
  void straddlingDescriptorsShareFalselyAndAlignedOnesNotAtAll() {
    Outcome packed = simulate("descriptor", "packed-80", 8);
    Outcome aligned = simulate("descriptor", "aligned-64", 8);
    assertThat(packed.transfers().falseSharing()).isPositive();
    assertThat(packed.transfers().trueSharing()).isZero();
    assertThat(packed.hotLines().get(0).name()).matches("buffer \\d+-\\d+");
    assertThat(aligned.transfers().total()).isZero();
    assertThat(aligned.operationsPerMicro()).isGreaterThan(packed.operationsPerMicro());
  }

  @Test
  void refusesByNameWhatBypassesTheSeams() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> simulate("descriptor", "object-64", 2))
        .withMessageContaining("object-64 keeps shared state in Java objects");
    Scenario underneath =
        Scenario.of(CATALOG, CATALOG.subject("pgbench"), Map.of("mapping", "jdk-chm"), 2);
    assertThat(Model.refusal(underneath).orElseThrow()).startsWith("jdk-chm ");
    Scenario floor = Scenario.of(CATALOG, CATALOG.subject("pin"), Map.of("control", "floor"), 1);
    assertThat(Model.refusal(floor)).isPresent();
  }

  @Test
  void findsPluginsThatBypassTheSeamsWithoutSayingSo() {
    assertThat(PluginCheck.bypass(OnTheSeams.class, Set.of())).isEmpty();
    assertThat(PluginCheck.bypass(Indirect.class, Set.of())).contains("uses AtomicInteger");
    assertThat(PluginCheck.bypass(Monitor.class, Set.of())).contains("uses synchronized");
    assertThat(PluginCheck.bypass(Flag.class, Set.of())).contains("uses the volatile field held");
  }

  @Test
  void aRivalInTheSameClassDoesNotCountAgainstAVariant() {
    assertThat(PluginCheck.bypass(Rivals.class, Set.of("lambda", "reference"))).isEmpty();
    assertThat(PluginCheck.bypass(Rivals.class, Set.of("seams", "reference")))
        .contains("uses synchronized");
    assertThat(PluginCheck.bypass(Rivals.class, Set.of("seams", "lambda")))
        .contains("uses AtomicInteger");
  }

  static final class Rivals {
    final List<Variant<Supplier<?>>> variants =
        List.of(
            new Variant<>("lambda", "", "", () -> new Monitor()),
            new Variant<>("seams", "", "", () -> new OnTheSeams()),
            new Variant<>("reference", "", "", Counter::new));
  }

  static final class OnTheSeams {
    final TtasSpinLock lock = new TtasSpinLock(SharedMemory.compact());
  }

  static final class Indirect {
    final Runnable factory = Counter::new;
  }

  static final class Counter {
    final AtomicInteger count = new AtomicInteger();
  }

  static final class Monitor {
    synchronized void lock() {}
  }

  static final class Flag {
    volatile boolean held;
  }
}
