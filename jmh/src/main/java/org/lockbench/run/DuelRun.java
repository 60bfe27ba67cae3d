package org.lockbench.run;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lockbench.run.internal.DuelOrder;
import org.lockbench.run.internal.Terms;

/** Measures JMH jars into a run folder. It serves the command {@code duel}, and may change. */
public final class DuelRun {
  private final DuelAgenda agenda;
  private final Sitting sitting;

  private DuelRun(DuelOrder order, Terms terms, Path root, boolean resumed, PrintWriter err) {
    RunFolder folder = new RunFolder(root);
    Notices notices = new Notices(err);
    agenda = new DuelAgenda(order, terms, folder, notices);
    sitting = new Sitting(agenda, folder, resumed, notices);
  }

  /** Nothing is written yet. */
  public static DuelRun of(DuelOrder order, Terms terms, @Nullable Path out, PrintWriter err) {
    Path root = out == null ? OutputFolders.fresh(DuelOrder.COMMAND) : out;
    OutputFolders.requireUnused(root);
    return new DuelRun(order, terms, root, false, err);
  }

  /** Those with which the duel in {@code root} was last started. */
  public static Terms termsIn(Path root) {
    RunFolder folder = new RunFolder(root);
    RunFile begun = Sitting.readBegun(folder);
    if (!begun.plan().command().equals(DuelOrder.COMMAND)) {
      throw Sitting.cannotResume(root, "it holds no duel");
    }
    return new Terms(Settings.of(begun.plan()), begun.method(folder));
  }

  /** Refuses other rows or other code, even if all is measured: a gate would vouch for them. */
  public static DuelRun resume(DuelOrder order, Terms terms, Path root, PrintWriter err) {
    DuelRun run = new DuelRun(order, terms, root, true, err);
    RunFile begun = Sitting.readBegun(new RunFolder(root));
    if (!begun.plan().cells().equals(run.agenda.stored().cells())) {
      throw Sitting.cannotResume(
          root, "it was begun with other rows, by `" + terms.method().commandLine() + "`");
    }
    if (!begun.origin().code().equals(run.agenda.fingerprint())) {
      throw Sitting.cannotResume(
          root, "the code in a jar, or lockbench's own, has changed since the duel began");
    }
    return run;
  }

  public Path folder() {
    return sitting.folder().root();
  }

  /** Measures what is missing and writes the report. Says so if rows failed on the way. */
  public Optional<String> measure() {
    sitting.measure(finished -> {});
    long failed = agenda.roster().rows().stream().filter(agenda::hasFailed).count();
    return failed == 0
        ? Optional.empty()
        : Optional.of(
            "%s %s failed (see %s); finished forks are kept"
                .formatted(failed, failed == 1 ? "row" : "rows", sitting.folder().failure()));
  }
}
