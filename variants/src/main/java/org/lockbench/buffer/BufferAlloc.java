package org.lockbench.buffer;

import static org.lockbench.buffer.Sweep.NONE;
import static org.lockbench.descriptor.BufferState.DIRTY;
import static org.lockbench.descriptor.BufferState.has;

import org.lockbench.backend.Backend;
import org.lockbench.pin.BufferHeaders;

/** The miss path of PostgreSQL's {@code BufferAlloc}: try victims until one can be remapped. */
final class BufferAlloc {
  private final BufferHeaders headers;
  private final Mapping mapping;
  private final Sweep sweep;
  private final BufferIo io;

  BufferAlloc(BufferHeaders headers, Mapping mapping, Sweep sweep, BufferIo io) {
    this.headers = headers;
    this.mapping = mapping;
    this.sweep = sweep;
    this.io = io;
  }

  /** Returns a pinned, valid buffer. */
  int evictFor(Backend backend, long tag) {
    int buffer = NONE;
    while (buffer == NONE) {
      int victim = sweep.pinVictim(backend);
      if (victim == NONE) {
        throw new NoUnpinnedBuffersException();
      }
      // Only a hint: the mapping looks at DIRTY again under the header lock.
      if (!has(headers.descriptor(victim).state(), DIRTY) || tryWriteBack(backend, victim)) {
        buffer = mapping.remap(backend, victim, tag);
      } else {
        headers.unpin(backend, victim);
      }
    }
    return buffer;
  }

  /**
   * Never waits: whoever has locked the victim may be waiting for a page that the caller locked.
   */
  private boolean tryWriteBack(Backend backend, int victim) {
    if (!headers.tryLockToWriteOut(backend, victim)) {
      return false;
    }
    io.flush(backend, victim);
    headers.unlockAfterWritingOut(backend, victim);
    return true;
  }
}
