package org.lockbench.run;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.lockbench.results.internal.HostJson;
import org.lockbench.results.internal.RunJson;
import org.lockbench.run.internal.Method;

/** What a run measures and asks, be it of our subjects or of someone's JMH jar. */
interface Agenda {
  Settings settings();

  Method method();

  Roster<?> roster();

  List<Matchup> matchups(String folder);

  /** The comparisons that share one chance of a false verdict with this folder's. */
  int tableRows(String folder);

  /** Whether rows also go on until they are decided against their ranking's leader. */
  boolean ranks();

  /** Whether a verdict is not enough, and a row goes on until its range is narrow. */
  default boolean wantsNarrowRanges() {
    return false;
  }

  /** Whether this row gets only the time that the others leave. */
  default boolean isAside(Slot row) {
    return false;
  }

  /** Whether this row has failed, and the run goes on without it. */
  default boolean hasFailed(Slot row) {
    return false;
  }

  /** For a row that is compared with nothing. */
  default int forksOfALoneRow() {
    return settings().forks();
  }

  /** How long it takes to give each of these rows one more fork. */
  Duration expectedTime(List<Step> steps);

  Duration usualBudget();

  Sampler sampler(ForkStore forks, Loners loners, Notices notices);

  /** Refuses what this machine cannot measure. */
  default void requirePossible() {}

  /** Whole lines to warn of before measuring. */
  List<String> cautions();

  RunJson.Planned stored();

  HostJson host();

  RunJson.Origin origin(HostJson host);

  /** Names the jars that the origin's fingerprint covers. */
  String code();

  String resumeCommand(Path folder);
}
