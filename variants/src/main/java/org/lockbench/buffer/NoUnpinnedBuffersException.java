package org.lockbench.buffer;

/** A search for a victim met only pinned buffers. The pool is unharmed (W3). */
public final class NoUnpinnedBuffersException extends IllegalStateException {
  NoUnpinnedBuffersException() {
    super("no unpinned buffers available");
  }
}
