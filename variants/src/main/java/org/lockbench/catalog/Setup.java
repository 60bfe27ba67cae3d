package org.lockbench.catalog;

import org.lockbench.backend.Backends;
import org.lockbench.shmem.SharedMemory;

/** What a workload is built from. Only lockbench implements this, and may add methods to it. */
public interface Setup {
  SharedMemory memory();

  Backends backends();

  /** The number of backends. */
  int threads();

  /** The value of one of the subject's settings, known to be in its range. */
  <T> T get(Setting<T> setting);

  /** The measured variant of the subject under study, or else the one that its setting names. */
  <F> F variant(Subject<F> of);

  /** The name of that variant. */
  String variantName(Subject<?> of);

  /** A variant that the workload chose itself. Its traits become the scenario's. */
  <F> Variant<F> variant(Subject<F> of, String name);

  /** The error to throw for a value that is in range, but does not suit the others. */
  IllegalArgumentException rejected(Setting<?> setting, String requirement);
}
