package org.lockbench.buffer.internal;

import static org.lockbench.hash.FreelistSubject.FREELIST;

import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Setup;
import org.lockbench.catalog.Trait;
import org.lockbench.catalog.Variant;
import org.lockbench.hash.Freelists;

/** The settings of a buffer pool, and the rules that span them. */
public final class PoolSettings {
  public static final Setting<Integer> BUFFERS =
      Setting.integer("buffers", 4096, 1, 1 << 20, "Buffers in the pool");
  public static final Setting<Integer> MISS_COST =
      Setting.workUnits("missCost", 500, "Work units for each page read from or written to disk");
  public static final Setting<String> TABLE_FREELIST =
      Setting.variantOf(FREELIST, "single-spinlock");

  /** With fewer, a sweep may legally meet nothing but pinned buffers (W3). */
  private static final int BUFFERS_PER_THREAD = 16;

  private PoolSettings() {}

  /** The size of a pool, which must be large enough for the threads. */
  public static int buffers(Setup setup) {
    int buffers = setup.get(BUFFERS);
    int least = BUFFERS_PER_THREAD * setup.threads();
    if (buffers < least) {
      throw setup.rejected(BUFFERS, "at least " + BUFFERS_PER_THREAD + " per thread, so " + least);
    }
    return buffers;
  }

  /** The pool's table has exactly the elements that it needs, so none may be stranded. */
  public static Freelists.Factory freelist(Setup setup, String name) {
    Variant<Freelists.Factory> variant = setup.variant(FREELIST, name);
    if (variant.traits().contains(Trait.STRANDS_MEMORY)) {
      throw setup.rejected(TABLE_FREELIST, "one that can use all memory, as the pool's table does");
    }
    return variant.factory();
  }
}
