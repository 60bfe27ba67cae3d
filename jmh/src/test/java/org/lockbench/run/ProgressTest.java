package org.lockbench.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class ProgressTest {
  private final StringWriter err = new StringWriter();

  private Progress atSecondOfFourForks(boolean terminal) {
    Countdown countdown = new Countdown(4, false, Duration.ofMinutes(8));
    countdown.finished(1, Duration.ofMinutes(2), Duration.ofMinutes(2));
    Progress progress = new Progress(new PrintWriter(err), terminal);
    progress.show(countdown.status("pin"));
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
        .contains("25%", "fork 2 of 4", "about 6 min left")
        .doesNotContain("\n")
        .endsWith("   \r");
  }
}
