package org.lockbench.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.lockbench.internal.UsageException;
import org.lockbench.report.Report;
import org.lockbench.results.internal.HostJson;
import org.lockbench.results.internal.RunJson;

/** One start of a run, new or resumed: measures what its folder lacks, and writes the report. */
record Sitting(Agenda agenda, RunFolder folder, boolean resumed, Notices notices) {
  static RunFile readBegun(RunFolder folder) {
    if (!Files.isRegularFile(folder.plan())) {
      throw cannotResume(folder.root(), "it holds no " + RunFolder.PLAN);
    }
    // A race may well pass the second time.
    if (Files.exists(folder.violation())) {
      throw cannotResume(folder.root(), "an invariant broke in it; see " + folder.violation());
    }
    return RunFile.read(folder);
  }

  static UsageException cannotResume(Path root, String why) {
    return new UsageException("cannot resume " + root + ": " + why);
  }

  /** Gives {@code finished} each folder in turn, once its results are written. */
  void measure(Consumer<Path> finished) {
    HostJson host = agenda.host();
    Measuring foreseen = prepare(host);
    if (foreseen.isComplete()) {
      notices.tell("Every fork of " + folder.root() + " is measured already.");
    } else {
      announce(foreseen);
    }
    MachineLock.holding(
        notices,
        () -> {
          // Again, since the run that held the lock may have been at work in this very folder.
          Measuring measuring = prepare(host);
          prepareFolder(measuring.file());
          sample(measuring, finished);
          finish(measuring);
        });
  }

  /** Reads what the folder holds, and refuses to add to it if that cannot be done. */
  private Measuring prepare(HostJson host) {
    RunJson.Origin origin = agenda.origin(host);
    RunFile file = resumed ? readBegun(folder) : RunFile.of(agenda.stored(), origin);
    if (!file.origin().jvms().equals(origin.jvms())) {
      throw cannotResume(
          folder.root(),
          "it was begun on other JVMs or flags; give the same --java, --jvm-args and"
              + " --virtual-threads as then");
    }
    file.setMethod(agenda.method(), agenda.settings().forks());
    Measuring measuring = new Measuring(agenda, folder, file, notices);
    if (!measuring.isComplete()) {
      if (resumed) {
        requireSameSetting(file, origin, host);
      }
      agenda.requirePossible();
    }
    return measuring;
  }

  /** The forks of one row must be comparable (R3). */
  private void requireSameSetting(RunFile begun, RunJson.Origin now, HostJson host) {
    if (!begun.origin().code().equals(now.code())) {
      throw cannotResume(
          folder.root(), "the code in " + agenda.code() + " has changed since the run began");
    }
    Optional<String> change =
        Stream.concat(HostJson.readIfWhole(folder.host()).stream(), begun.host().stream())
            .flatMap(then -> then.changeTo(host).stream())
            .findFirst();
    if (change.isPresent()) {
      throw cannotResume(folder.root(), change.get());
    }
  }

  private void announce(Measuring measuring) {
    notices.tell("Expected time: " + measuring.expectation() + ".");
    if (agenda.settings().quick()) {
      notices.tell("A quick run shows that everything works, but is too short to decide anything.");
    }
    agenda.cautions().forEach(notices::warn);
  }

  private void prepareFolder(RunFile file) {
    if (!resumed) {
      OutputFolders.create(folder.root());
      file.write(folder);
    }
    // Never from this JVM, which need not be the one that measured.
    file.host().ifPresent(folder::writeHostIfLost);
  }

  private void sample(Measuring measuring, Consumer<Path> finished) {
    Interruption.onStop(() -> notices.tell("Interrupted; " + howToResume()));
    try {
      measuring.run(finished);
    } catch (RunFailure e) {
      if (e.isViolation()) {
        throw e.savedIn(folder.violation()).adding("its subject gets no results");
      }
      RunFailure saved = e.savedIn(folder.failure());
      throw saved.isPluginHang() ? saved : saved.adding(howToResume());
    } finally {
      Interruption.onStop(() -> {});
    }
  }

  private void finish(Measuring measuring) {
    Path root = folder.root();
    measuring
        .largerBudget()
        .ifPresent(
            budget ->
                notices.tell(
                    "The budget is spent, and some rows are undecided; `%s --budget %s` goes on."
                        .formatted(agenda.resumeCommand(root), budget)));
    try {
      if (agenda.roster().rows().stream().noneMatch(agenda::hasFailed)) {
        Files.deleteIfExists(folder.failure());
      }
      if (measuring.hasForks()) {
        notices.tell("Results are in " + root + "; open " + Report.writeInto(root));
      }
    } catch (IOException e) {
      throw new RunFailure(
          "cannot write the report: " + WholeFiles.reason(e) + "; " + howToResume(), "", e);
    }
  }

  String howToResume() {
    return "finished forks are kept, and `%s` completes the run"
        .formatted(agenda.resumeCommand(folder.root()));
  }
}
