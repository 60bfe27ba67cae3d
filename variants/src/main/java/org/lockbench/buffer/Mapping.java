package org.lockbench.buffer;

import java.util.Map;
import org.lockbench.backend.Backend;
import org.lockbench.hash.Freelists;
import org.lockbench.lwlock.LWLock;
import org.lockbench.pin.BufferHeaders;
import org.lockbench.shmem.SharedMemory;

/** The {@code mapping} subject: the table from tags to buffers, and how it is locked. */
public interface Mapping {
  /** The page's buffer, pinned and valid (M1), or {@link Sweep#NONE} if it has none. */
  int pin(Backend backend, long tag);

  /**
   * Gives the page a victim that the caller has pinned and found clean, and takes over that pin.
   *
   * @return the page's buffer, pinned and valid, which is not the victim if another backend mapped
   *     the page first; or {@link Sweep#NONE} if the victim has been pinned or dirtied since
   */
  int remap(Backend backend, int victim, long tag);

  /** The page's buffer, or {@link Sweep#NONE}. It locks and pins nothing. */
  int lookupAtRest(long tag);

  /** Checks the table and its locks, and returns the mappings. */
  Map<Long, Integer> checkAtRest();

  /** Makes an empty table. */
  interface Factory {
    Mapping create(SharedMemory memory, Pool pool);
  }

  /** Reads in the page of a pinned buffer, or waits for the backend that is doing so. */
  interface PageReader {
    void makeValid(Backend backend, int buffer);
  }

  /** Takes back a victim that has lost its page, and that the caller has unpinned. */
  interface Victims {
    void free(Backend backend, int buffer);
  }

  /**
   * What a variant may use of the pool that it serves.
   *
   * @param lockStride bytes from one partition lock to the next
   */
  record Pool(
      int backends,
      BufferHeaders headers,
      PageReader reader,
      LWLock.Factory lwlocks,
      Freelists.Factory freelists,
      int lockStride,
      Victims victims) {

    /** For a pool of 9.5, which leaves unused victims for the clock to find. */
    public Pool(
        int backends,
        BufferHeaders headers,
        PageReader reader,
        LWLock.Factory lwlocks,
        Freelists.Factory freelists) {
      this(
          backends,
          headers,
          reader,
          lwlocks,
          freelists,
          BufferPool.LWLOCK_STRIDE,
          (backend, buffer) -> {});
    }
  }
}
