package org.lockbench.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.lockbench.hash.FreelistSubject.FREELIST;

import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class UnderTestTest {
  @AfterEach
  void selectTheDefaults() {
    UnderTest.select(Map.of());
  }

  @Test
  void aRunningModelMayNotAskForAVariant() {
    UnderTest.build(UnderTestTest::freelist);

    assertThatIllegalStateException()
        .isThrownBy(UnderTestTest::freelist)
        .withMessageContaining("freelist variant while it is built");
  }

  @Test
  void theNextScheduleAndTheNextCheckMayAskAgain() {
    UnderTest.build(UnderTestTest::freelist);
    assertThat(UnderTest.build(UnderTestTest::freelist)).isEqualTo("spinlock-array");

    UnderTest.select(Map.of("freelist", "no-locks"));
    assertThat(freelist()).isEqualTo("no-locks");
  }

  private static String freelist() {
    return UnderTest.variant(FREELIST).name();
  }
}
