package org.lockbench.layout;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Subject;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.workload.Trial;
import org.lockbench.workload.Workloads;
import org.lockbench.workload.internal.PluginsInUse;

/** A variant's workload with its default settings, built to be looked at. */
record Specimen(Trial trial, SharedMemory memory) {

  /** With the first number of backends that the subject accepts: a queue may need two. */
  static Specimen of(
      Catalog catalog,
      Subject<?> subject,
      String variant,
      List<Integer> backends,
      Supplier<SharedMemory> memories) {
    SharedMemory memory = memories.get();
    try {
      Map<String, String> values = Map.of(Workloads.VARIANT, variant);
      Supplier<Specimen> building =
          () -> {
            Trial trial = new Trial(catalog, subject, values, backends.get(0), memory);
            trial.check();
            return new Specimen(trial, memory);
          };
      return PluginsInUse.of(catalog, subject, values).guard(subject + "/" + variant, building);
    } catch (IllegalArgumentException refused) {
      if (backends.size() == 1) {
        throw refused;
      }
      return of(catalog, subject, variant, backends.subList(1, backends.size()), memories);
    }
  }
}
