package org.lockbench.buffer;

import java.lang.invoke.VarHandle;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/**
 * A sequence number for each buffer, which is odd while its page may be changing. The exclusive
 * content lock, or the turn to read the page in, makes the caller its only writer.
 */
final class PageVersions extends SharedRecord {
  private static final Struct STRUCT = new Struct("PageVersion");
  private static final int VERSION = STRUCT.field("version");

  /** A line each, or a page that is written would disturb the readers of its neighbours. */
  private static final int STRIDE_WORDS = SharedMemory.CACHE_LINE / Integer.BYTES;

  PageVersions(SharedMemory memory, int buffers) {
    super(memory.allocate("page version", STRUCT, buffers, SharedMemory.CACHE_LINE).start());
  }

  static boolean isChanging(int version) {
    return version % 2 != 0;
  }

  /** The fence pairs with {@link #isStill}: whoever sees the change also sees the odd version. */
  void beginChange(int buffer) {
    setOpaque(wordOf(buffer), getOpaque(wordOf(buffer)) + 1);
    VarHandle.releaseFence();
  }

  /** Release: pairs with {@link #beginRead}. */
  void endChange(int buffer) {
    setRelease(wordOf(buffer), getOpaque(wordOf(buffer)) + 1);
  }

  /** Acquire: pairs with {@link #endChange}. */
  int beginRead(int buffer) {
    return getAcquire(wordOf(buffer));
  }

  /** The fence keeps the reads of the page ahead of this opaque one. */
  boolean isStill(int buffer, int version) {
    VarHandle.acquireFence();
    return getOpaque(wordOf(buffer)) == version;
  }

  private static int wordOf(int buffer) {
    return buffer * STRIDE_WORDS + VERSION;
  }
}
