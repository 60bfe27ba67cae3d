package org.lockbench.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A plug-in lock whose faults no x86 machine and no sequentially consistent checker can show. */
class OrderingIT {
  private static final String LOCK = "RwTicketLock.java";

  @TempDir Path folder;

  @Test
  void theCorrectLockPasses() throws Exception {
    assertThat(verify(Example.rwTicketLock(), 0)).containsPattern("lwlock/rw-ticket .* 2/2 ");
  }

  @Test
  void itsTwinWithPlainAccessesFailsAndTheMissingOrderingIsNamed() throws Exception {
    Example plain =
        Example.rwTicketLock()
            .edit(LOCK, "getAcquire(", "getPlain(")
            .edit(LOCK, "setRelease(", "setPlain(");
    assertThat(verify(plain, 1)).contains("a data race on ", "Missing ordering: ", LOCK);
  }

  @Test
  void oneMissingAcquireIsNamedWithItsLine() throws Exception {
    Example opaque = Example.rwTicketLock().edit(LOCK, "getAcquire(", "getOpaque(");
    assertThat(verify(opaque, 1).replaceAll("\\s+", " "))
        .containsPattern("getOpaque at RwTicketLock.java:\\d+ is no acquire");
  }

  @Test
  void aLockThatLeavesTheSeamsUnannouncedIsShownAsNotChecked() throws Exception {
    Example outside =
        Example.rwTicketLock().edit(LOCK, "private int turn(", "private synchronized int turn(");
    assertThat(
            Launch.checks(folder, outside.build(folder), "--check=modes,mixed-ordering")
                .expectExit(0)
                .out())
        .contains("lwlock/rw-ticket: ordering not checked: RwTicketLock uses synchronized.");
  }

  private String verify(Example lock, int exitCode) throws Exception {
    return Launch.checks(folder, lock.build(folder), "--check=mixed-ordering,requeue-ordering")
        .expectExit(exitCode)
        .out();
  }
}
