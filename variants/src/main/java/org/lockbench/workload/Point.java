package org.lockbench.workload;

import static java.util.stream.Collectors.joining;

import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Subject;
import org.lockbench.internal.UsageException;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.workload.internal.Build;
import org.lockbench.workload.internal.PluginsInUse;
import org.lockbench.workload.internal.Sizing;

/** A scenario that is not yet known to be possible. It has a value for every parameter. */
record Point(Subject<?> subject, Map<String, String> values, int threads) {
  /** As a limit on records, none. */
  static final int FULL_SIZE = Integer.MAX_VALUE;

  /** Nothing is measured in this JVM, so the usual size of an array's header will do. */
  private static final int ARRAY_BASE_OFFSET = 16;

  /**
   * Builds the workload without prewarming it, in memory laid out as a fork's, for one question.
   *
   * @throws IllegalArgumentException if it is impossible, or too large for this JVM's heap
   */
  <T> T inspect(Catalog catalog, int recordLimit, Function<Trial, T> question) {
    return inspect(catalog, recordLimit, () -> question);
  }

  /** The same, for a question that is prepared first, on the thread that will build. */
  <T> T inspect(Catalog catalog, int recordLimit, Supplier<Function<Trial, T>> preparation) {
    PluginsInUse plugins = PluginsInUse.of(catalog, subject, values);
    return plugins.guard(
        this,
        () -> {
          try {
            return preparation.get().apply(build(catalog, recordLimit, plugins));
          } catch (OutOfMemoryError e) {
            // Only the frames that are now gone held what was built, so there is room again.
            throw new UsageException(
                plugins.label(this)
                    + " does not fit this JVM's heap of "
                    + (Runtime.getRuntime().maxMemory() >> 20)
                    + " MB: choose smaller sizes, or give java a larger -Xmx",
                e);
          }
        });
  }

  private Trial build(Catalog catalog, int recordLimit, PluginsInUse plugins) {
    SharedMemory memory = SharedMemory.aligned(ARRAY_BASE_OFFSET);
    Build setup = new Build(catalog, subject, values, memory, Trial.newBackends(memory, threads));
    Sizing.of(setup).limitRecords(recordLimit);
    try {
      return new Trial(setup);
    } catch (IllegalArgumentException impossible) {
      // The structures check their own sizes, and here every size is one that the user chose.
      throw impossible instanceof UsageException || plugins.any()
          ? impossible
          : new UsageException(String.valueOf(impossible.getMessage()), impossible);
    }
  }

  /** Names the parameters that differ from their defaults. */
  @Override
  public String toString() {
    String changed =
        Workloads.parameters(subject).stream()
            .filter(each -> !each.name().equals(Workloads.VARIANT))
            .filter(each -> !each.defaultValue().equals(values.get(each.name())))
            .map(each -> each.name() + "=" + values.get(each.name()))
            .collect(joining(", "));
    return (subject + "/" + values.get(Workloads.VARIANT))
        + (changed.isEmpty() ? "" : " with " + changed)
        + (" on " + threads + (threads == 1 ? " thread" : " threads"));
  }
}
