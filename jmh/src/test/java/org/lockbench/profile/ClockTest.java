package org.lockbench.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class ClockTest {
  private static Consumer<String> denying(String events) {
    return event -> {
      if (event.matches(events)) {
        throw new IllegalStateException("no access to " + event);
      }
    };
  }

  @Test
  void perfEventsNeedNoNotice() {
    assertThat(Clock.CPU.fallbackNotice(Clock.CPU.startBestEvent(denying("none")))).isEmpty();
  }

  @Test
  void aTimerStandsInForDeniedPerfEventsAndSaysSo() {
    String event = Clock.CPU.startBestEvent(denying("cpu-clock"));
    assertThat(Clock.CPU.fallbackNotice(event).orElseThrow()).contains("a timer (ctimer)");
  }

  @Test
  void withoutAnyEventItGivesTheProfilersReason() {
    assertThatThrownBy(() -> Clock.CPU.startBestEvent(denying(".*")))
        .hasMessageContaining("no access to itimer");
  }
}
