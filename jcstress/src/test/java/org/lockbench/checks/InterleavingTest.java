package org.lockbench.checks;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class InterleavingTest {
  @Test
  void theColumnsBecomeOneAndASpinIsShownOnce() {
    String report =
        """
        The following interleaving leads to the error:
        | ------------------------------ |
        |    Thread 1     |   Thread 2   |
        | ------------------------------ |
        | first()         |              |
        |   switch        |              |
        |                 | second()     |
        |                 |   held: true |
        |                 |   held: true |
        |   held = false  |              |

        Detailed trace:
        | more            |              |
        """;
    assertThat(Interleaving.screen(report).lines().skip(1))
        .containsExactly(
            "Thread 1  first()",
            "Thread 2  second()",
            "Thread 2    held: true",
            "Thread 1    held = false");
  }
}
