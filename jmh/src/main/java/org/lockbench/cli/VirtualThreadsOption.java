package org.lockbench.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import org.lockbench.benchmarks.internal.Launcher;
import org.lockbench.benchmarks.internal.VirtualThreads;
import org.lockbench.catalog.Trait;
import org.lockbench.internal.UsageException;
import org.lockbench.run.Cell;
import picocli.CommandLine.Option;

/** {@code --virtual-threads}, and what cannot go with it. */
final class VirtualThreadsOption {
  private static final String NAME = "--virtual-threads";
  private static final String KEEPS_ITS_CARRIER =
      "it waits without ever sleeping, so it never frees a carrier for the thread that it waits for";

  @Option(names = NAME, description = "Run the backends on virtual threads. Needs JDK 21 or later.")
  private boolean given;

  void check(MethodOptions method) {
    if (given && method.unpaired()) {
      throw new UsageException(
          NAME
              + " needs a paired run, since JMH's own loop waits for threads that have no carrier;"
              + " leave out --unpaired");
    }
    if (given && method.placed()) {
      throw new UsageException(
          "virtual threads move between carriers and cannot be pinned; leave out --cpus and"
              + " --placement, or use taskset");
    }
  }

  List<Launcher> applyTo(List<Launcher> launchers) {
    return given ? launchers.stream().map(VirtualThreadsOption::virtual).toList() : launchers;
  }

  private static Launcher virtual(Launcher launcher) {
    if (launcher.release() < VirtualThreads.FIRST_JDK) {
      throw new UsageException(
          "%s needs JDK %s or later, not %s; run the jar on one, or name one with --java"
              .formatted(NAME, VirtualThreads.FIRST_JDK, launcher.jdk()));
    }
    List<String> flags = new ArrayList<>(launcher.flags());
    flags.add(VirtualThreads.FLAG);
    return launcher.with(launcher.name(), List.copyOf(flags));
  }

  /** What cannot work is an error if it was asked for by name, and is otherwise left out. */
  List<Cell> suitable(List<Cell> cells, boolean named, PrintWriter err) {
    List<Cell> kept = cells.stream().filter(this::suits).toList();
    List<String> others =
        cells.stream()
            .filter(cell -> !suits(cell))
            .map(cell -> cell.scenario().subject() + "/" + cell.scenario().variant())
            .distinct()
            .toList();
    if (!others.isEmpty() && (named || kept.isEmpty())) {
      throw new UsageException(
          others.get(0) + " cannot run on virtual threads: " + KEEPS_ITS_CARRIER);
    }
    others.forEach(
        name -> err.println("Skipped " + name + " on virtual threads: " + KEEPS_ITS_CARRIER + "."));
    err.flush();
    return kept;
  }

  private boolean suits(Cell cell) {
    return !given || !cell.scenario().traits().contains(Trait.NEVER_SLEEPS);
  }
}
