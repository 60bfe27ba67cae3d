package org.lockbench.cli;

import org.jspecify.annotations.Nullable;
import org.lockbench.internal.UsageException;
import org.lockbench.run.Prediction;
import picocli.CommandLine.Option;

/** {@code --jobs}, for the commands that predict. */
final class JobsOption {
  private static final int MOST = 256;

  @Option(
      names = "--jobs",
      paramLabel = "N",
      description = "Seeds to predict at once, which changes no result. Default: the idle CPUs.")
  private @Nullable Integer jobs;

  boolean given() {
    return jobs != null;
  }

  int count() {
    if (jobs != null && (jobs < 1 || jobs > MOST)) {
      throw new UsageException("--jobs must be from 1 to " + MOST + ", not " + jobs);
    }
    return jobs == null ? Prediction.idleCpus() : jobs;
  }
}
