package org.lockbench.run.internal;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lockbench.duel.internal.Draw;
import org.lockbench.duel.internal.Workspace;

/**
 * What the user asks of a duel, besides its {@link Terms}.
 *
 * @param warnings found before the draw; they name no path
 * @param commandAgain the command that asks for the same rows, paths and all
 */
public record DuelOrder(
    Draw draw,
    Workspace workspace,
    boolean wholeForks,
    @Nullable Duration timeout,
    List<String> warnings,
    String commandAgain) {
  public static final String COMMAND = "duel";
}
