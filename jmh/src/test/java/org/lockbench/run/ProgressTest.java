package org.lockbench.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class ProgressTest {
  private final StringWriter err = new StringWriter();

  private Progress atSecondOfFourForks(boolean terminal) {
    Progress progress = new Progress(new PrintWriter(err), terminal, 4, Duration.ofMinutes(8));
    progress.finished(Duration.ofMinutes(2));
    progress.starting("pin");
    return progress;
  }

  @Test
  void aPipeGetsPlainLines() {
    atSecondOfFourForks(false).clear();
    assertThat(err.toString().lines()).containsExactly("pin: fork 2 of 4, about 6 min left");
  }

  @Test
  void aTerminalGetsABarThatIsWipedBeforeATable() {
    atSecondOfFourForks(true).clear();
    assertThat(err.toString())
        .contains("25%", "1/4", "about 6 min left")
        .doesNotContain("\n")
        .endsWith("   \r");
  }
}
