package org.lockbench.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.lockbench.pin.PinSubject.PIN;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.lockbench.catalog.Catalog;

class PlanTest {
  private static final Catalog CATALOG = Catalog.load();

  @Test
  void aPlainRunTriesOneBugAndCompilesTheRest() {
    assertThat(plan("spinlock", "", "", "", false).seedings)
        .hasSizeGreaterThan(2)
        .filteredOn(Plan.Seeding::tried)
        .hasSize(1);
  }

  @Test
  void aPlainRunHasJcstressCatchABugInEachPatch() {
    assertThat(plan("", "", "", "", false).seedings)
        .filteredOn(seeding -> seeding.tried() && seeding.job().kind() == Check.Kind.STRESS)
        .map(seeding -> seeding.job().subject())
        .contains("freelist", "mapping", "pgxact", "pin", "clog", "procarray");
  }

  @Test
  void allBugsAreTriedOnRequestAndInADeepRun() {
    for (Plan plan :
        List.of(plan("spinlock", "", "", "all", false), plan("spinlock", "", "", "", true))) {
      assertThat(plan.seedings).hasSizeGreaterThan(2).allMatch(Plan.Seeding::tried);
    }
  }

  @Test
  void aModelLooksForABugOnTheWeakMemory() {
    assertThat(plan("spinlock", "", "", "unlock-without-release", false).jobs)
        .map(Job::toString)
        .containsExactly("spinlock/ttas increments-ordering");
  }

  @Test
  void aModelGoesToLincheckIfTheVariantIsBeyondTheSeamsOrOnRequest() {
    assertThat(plan("spinlock", "", "", "", false).jobs)
        .map(Job::toString)
        .contains("spinlock/ttas increments-ordering", "spinlock/jdk-lock increments")
        .doesNotContain("spinlock/ttas increments", "spinlock/jdk-lock increments-ordering");
    for (Plan asked :
        List.of(
            plan("spinlock", "", "increments", "", false), plan("spinlock", "", "", "", true))) {
      assertThat(asked.jobs).map(Job::toString).contains("spinlock/ttas increments");
    }
  }

  @Test
  void oneBugRunsWithOnlyItsOwnCheck() {
    Plan plan = plan("spinlock", "", "", "read-then-store", false);
    assertThat(plan.jobs).map(Job::toString).containsExactly("spinlock/tas counter");
    assertThat(plan.seedings).hasSize(1);
    assertThat(plan.includesLayout()).isFalse();
  }

  @Test
  void oneCheckOfOneVariantRunsAlone() {
    Plan plan = plan("spinlock", "ttas", "exclusion", "", false);
    assertThat(plan.jobs).map(Job::toString).containsExactly("spinlock/ttas exclusion");
    assertThat(plan.seedings).isEmpty();
  }

  @Test
  void everyPinRunsOnEveryLayout() {
    assertThat(plan("descriptor", "object-64", "eviction", "", false).jobs)
        .hasSameSizeAs(CATALOG.variants(PIN));
  }

  @Test
  void aDeepRunGivesBeforeAndAfterEveryCompilerAndAllASoak() {
    assertThat(plan("spinlock", "tas", "exclusion", "", true).jobs)
        .map(Job::jit)
        .containsExactly(Jit.values());
    assertThat(plan("spinlock", "jdk-lock", "exclusion", "", true).jobs).hasSize(1);
    Plan soaks = plan("", "", "soak-64", "", true);
    assertThat(soaks.jobs)
        .hasSize(CATALOG.subjects().stream().mapToInt(s -> CATALOG.variants(s).size()).sum());
  }

  @Test
  void aMisspeltNameIsRefusedWithTheChoices() {
    assertRefused("spinlok", "", "", "", "unknown subject 'spinlok'; choose from spinlock");
    assertRefused("spinlock", "tass", "", "", "unknown variant 'tass'; choose from tas");
    assertRefused("spinlock", "", "exclude", "", "unknown check 'exclude'; choose from exclusion");
    assertRefused("spinlock", "", "", "none", "unknown seeded bug 'none'; choose from");
    assertRefused("spinlock", "jdk-lock", "stuck", "", "no check matches");
  }

  private static void assertRefused(
      String subject, String variant, String check, String bug, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> plan(subject, variant, check, bug, false))
        .withMessageStartingWith(message);
  }

  private static Plan plan(String subject, String variant, String check, String bug, boolean deep) {
    Selection selection = new Selection(list(subject), list(variant), list(check), bug, deep);
    return new Plan(CATALOG, new Suites(CATALOG)::of, selection);
  }

  private static List<String> list(String name) {
    return name.isEmpty() ? List.of() : List.of(name);
  }
}
