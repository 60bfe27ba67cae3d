package org.lockbench.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import java.util.ServiceLoader;
import org.junit.jupiter.api.Test;
import org.lockbench.catalog.Catalog;
import org.openjdk.jcstress.infra.runners.TestList;

class SuitesTest {
  private static final List<Suite> ALL =
      ServiceLoader.load(SuiteDefinition.class).stream().map(each -> each.get().suite()).toList();

  @Test
  void everyJcstressTestThatIsCompiledIsInASuite() {
    List<String> listed =
        ALL.stream()
            .flatMap(suite -> suite.checks().stream())
            .map(check -> check.stressTest)
            .filter(Objects::nonNull)
            .map(Class::getCanonicalName)
            .toList();
    assertThat(TestList.tests()).isNotEmpty().hasSameElementsAs(listed);
  }

  @Test
  void namesAreUniqueWithinASuite() {
    assertThat(ALL).map(suite -> suite.subject().name()).doesNotHaveDuplicates();
    for (Suite suite : ALL) {
      assertThat(suite.checks(true)).map(check -> check.name).doesNotHaveDuplicates();
      assertThat(suite.bugs()).map(bug -> bug.name).doesNotHaveDuplicates();
    }
  }

  @Test
  void everySuiteHasTwoBugsThatCanBeTriedOnRealVariants() {
    Catalog catalog = Catalog.load();
    for (Suite suite : ALL) {
      assertThat(suite.bugs())
          .as(suite.subject().name())
          .hasSizeGreaterThanOrEqualTo(2)
          .allSatisfy(bug -> catalog.variant(suite.subject(), bug.variant));
    }
  }
}
