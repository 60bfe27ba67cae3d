package org.lockbench.buffer;

import static org.lockbench.descriptor.BufferState.DIRTY;
import static org.lockbench.descriptor.BufferState.IO_IN_PROGRESS;
import static org.lockbench.descriptor.BufferState.JUST_DIRTIED;
import static org.lockbench.descriptor.BufferState.VALID;
import static org.lockbench.descriptor.BufferState.has;
import static org.lockbench.lwlock.LockMode.EXCLUSIVE;

import org.lockbench.backend.Backend;
import org.lockbench.lwlock.LWLock;
import org.lockbench.pin.BufferHeaders;

/** Moves the page of a pinned buffer to or from the disk, under that buffer's I/O lock. */
final class BufferIo implements Mapping.PageReader {
  private final BufferHeaders headers;
  private final LWLock[] ioLocks;
  private final Pages pages;
  private final Disk disk;

  BufferIo(BufferHeaders headers, LWLock[] ioLocks, Pages pages, Disk disk) {
    this.headers = headers;
    this.ioLocks = ioLocks;
    this.pages = pages;
    this.disk = disk;
  }

  /** Reads the page in, unless another backend did while this one waited for the lock. */
  @Override
  public void makeValid(Backend backend, int buffer) {
    ioLocks[buffer].acquire(backend, EXCLUSIVE);
    int state = headers.lockHeader(backend, buffer);
    if (has(state, VALID)) {
      headers.unlockHeader(backend, buffer, state, state);
    } else {
      headers.unlockHeader(backend, buffer, state, state | IO_IN_PROGRESS);
      disk.read(backend, headers.descriptor(buffer).tag(), pages, buffer);
      state = headers.lockHeader(backend, buffer);
      headers.unlockHeader(backend, buffer, state, (state & ~IO_IN_PROGRESS) | VALID);
    }
    ioLocks[buffer].release(backend, EXCLUSIVE);
  }

  /** {@code FlushBuffer}, under the shared content lock. Skips a page that is clean by now. */
  void flush(Backend backend, int buffer) {
    ioLocks[buffer].acquire(backend, EXCLUSIVE);
    int state = headers.lockHeader(backend, buffer);
    if (has(state, DIRTY)) {
      headers.unlockHeader(backend, buffer, state, (state & ~JUST_DIRTIED) | IO_IN_PROGRESS);
      disk.write(backend, headers.descriptor(buffer).tag(), pages, buffer);
      state = headers.lockHeader(backend, buffer);
      int finished = has(state, JUST_DIRTIED) ? IO_IN_PROGRESS : IO_IN_PROGRESS | DIRTY;
      headers.unlockHeader(backend, buffer, state, state & ~finished);
    } else {
      headers.unlockHeader(backend, buffer, state, state);
    }
    ioLocks[buffer].release(backend, EXCLUSIVE);
  }

  void checkAtRest() {
    for (LWLock ioLock : ioLocks) {
      ioLock.checkAtRest();
    }
  }
}
