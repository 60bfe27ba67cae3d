package org.lockbench.run;

import java.time.Duration;
import java.util.List;

/** Decides what to take next. It looks only at the forks that are kept, so any run can resume. */
interface Schedule {
  /** Steps of one folder, or none if the run is over. */
  List<Step> next();

  /** Whether {@link #next} will give this folder nothing more. */
  boolean isDone(String folder);

  /** Notes that these forks are kept now, or have failed. */
  void taken(List<Step> steps, Duration time);

  Progress.Status status(String folder);

  /** How long the rest will take, such as {@code about 8 min for 240 forks}. */
  String expectation();
}
