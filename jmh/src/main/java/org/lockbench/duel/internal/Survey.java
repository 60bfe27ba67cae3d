package org.lockbench.duel.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.lockbench.duel.internal.guest.Note;
import org.lockbench.internal.UsageException;

/** Asks a side for its benchmarks, in a JVM of its own. */
public final class Survey {
  private Survey() {}

  public static List<Declared> of(Side side, Workspace workspace) {
    List<String> users = side.launcher().flags();
    // JMH reads its own properties here. It leaves its hints in the temporary folder, and they
    // stay, since this JVM is ended before it can tidy up.
    List<String> flags =
        new ArrayList<>(users.stream().filter(flag -> flag.startsWith("-Djmh.")).toList());
    flags.add("-Djava.io.tmpdir=" + workspace.root());
    Note brief = Note.of("survey").withAll("flags", users);
    try (GuestJvm jvm = new GuestJvm(workspace, side.jar(), side.launcher().java(), flags, brief)) {
      List<Declared> benchmarks = new ArrayList<>();
      for (Note note = jvm.receive(); !note.is("end"); note = jvm.receive()) {
        benchmarks.add(Declared.of(note));
      }
      benchmarks.sort(Comparator.comparing(Declared::name));
      return benchmarks;
    } catch (GuestFailure e) {
      throw new UsageException(
          "cannot list the benchmarks of %s on JDK %s: %s"
              .formatted(side.jar().typed(), side.launcher().jdk(), e.getMessage()),
          e);
    }
  }
}
