package org.lockbench.spinlock;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Event;
import org.lockbench.shmem.SharedMemory;

/**
 * The critical sections of a combining lock's requests, which shared memory cannot hold. Accesses
 * are plain: the word that publishes a request, and the one that answers it, order them.
 */
final class Sections {
  /** Each entry has a padded line to itself, even with four-byte references. */
  private static final int STRIDE = SharedMemory.PADDED_LINE / Integer.BYTES;

  private final Mutex.@Nullable CriticalSection[] entries;

  Sections(int requests) {
    entries = new Mutex.CriticalSection[(requests + 2) * STRIDE];
  }

  /** A store takes the line from the combiner and pays the collector's barrier, so few are made. */
  @SuppressWarnings("ReferenceEquality")
  void put(int request, Mutex.CriticalSection section) {
    if (entries[indexOf(request)] != section) {
      entries[indexOf(request)] = section;
    }
  }

  int run(int request, Backend combiner) {
    combiner.count(Event.GROUP_MEMBERS);
    return Objects.requireNonNull(entries[indexOf(request)]).run(combiner);
  }

  private static int indexOf(int request) {
    return (request + 1) * STRIDE;
  }
}
