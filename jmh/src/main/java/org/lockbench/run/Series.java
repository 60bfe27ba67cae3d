package org.lockbench.run;

import java.util.LinkedHashMap;
import java.util.Map;
import org.lockbench.benchmarks.Forks;
import org.lockbench.benchmarks.internal.Launcher;
import org.lockbench.run.internal.Noise;
import org.lockbench.workload.Scenario;
import org.lockbench.workload.Workloads;
import org.openjdk.jmh.annotations.Mode;

/**
 * The forks behind one row of a subject.
 *
 * @param row its number in the whole plan, from 1
 */
record Series(Cell cell, Mode mode, Launcher launcher, int row) implements Slot {
  @Override
  public String folder() {
    return cell.folder();
  }

  @Override
  public String file() {
    return cell.file();
  }

  @Override
  public String benchmark() {
    return Forks.benchmark(scenario().subject());
  }

  Scenario scenario() {
    return cell.scenario();
  }

  @Override
  public int threads() {
    return scenario().threads();
  }

  /** The row's parameters. A variant that is measured against itself needs a second name. */
  @Override
  public Map<String, String> params() {
    Map<String, String> params = new LinkedHashMap<>(scenario().values());
    if (cell.file().equals(scenario().variant() + Noise.AGAIN)) {
      params.put(Workloads.VARIANT, cell.file());
    }
    if (!launcher.name().isEmpty()) {
      params.put(Launcher.PARAMETER, launcher.name());
    }
    return params;
  }
}
