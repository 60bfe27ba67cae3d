package org.lockbench.run;

import java.io.PrintWriter;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What a run says beside its results. Warnings are said once, and kept for the report. */
final class Notices {
  private final PrintWriter err;
  private final Progress progress;
  private final Set<String> warnings = new LinkedHashSet<>();

  Notices(PrintWriter err) {
    this.err = err;
    progress = new Progress(err, Progress.standardErrorIsTerminal());
  }

  Progress progress() {
    return progress;
  }

  void tell(String line) {
    progress.clear();
    err.println(line);
    err.flush();
  }

  /** The line must name no path (R5). */
  void warn(String line) {
    if (warnings.add(line)) {
      tell(line);
    }
  }

  /** Keeps a warning that was told in other words. */
  void note(String line) {
    warnings.add(line);
  }

  List<String> warnings() {
    return List.copyOf(warnings);
  }
}
