package org.lockbench.buffer;

import static org.lockbench.descriptor.BufferState.DIRTY;
import static org.lockbench.descriptor.BufferState.IO_IN_PROGRESS;
import static org.lockbench.descriptor.BufferState.JUST_DIRTIED;
import static org.lockbench.descriptor.BufferState.VALID;
import static org.lockbench.descriptor.BufferState.has;

import java.util.function.ObjIntConsumer;
import org.lockbench.backend.Backend;
import org.lockbench.pin.BufferHeaders;

/** Moves the page of a pinned buffer to or from the disk, one backend at a time (M4). */
final class BufferIo implements Mapping.PageReader {
  private final BufferHeaders headers;
  private final IoTurns turns;
  private final Pages pages;
  private final Disk disk;
  private final ObjIntConsumer<Backend> readIn;

  /** {@code readIn} copies a buffer's page from the disk. */
  BufferIo(
      BufferHeaders headers,
      IoTurns turns,
      Pages pages,
      Disk disk,
      ObjIntConsumer<Backend> readIn) {
    this.readIn = readIn;
    this.headers = headers;
    this.turns = turns;
    this.pages = pages;
    this.disk = disk;
  }

  /** Reads the page in, unless another backend did while this one waited for its turn. */
  @Override
  public void makeValid(Backend backend, int buffer) {
    int state = turns.lockHeaderWhenIdle(backend, buffer);
    if (has(state, VALID)) {
      headers.unlockHeader(backend, buffer, state, state);
      turns.pass(backend, buffer);
    } else {
      headers.unlockHeader(backend, buffer, state, state | IO_IN_PROGRESS);
      readIn.accept(backend, buffer);
      state = headers.lockHeader(backend, buffer);
      headers.unlockHeader(backend, buffer, state, (state & ~IO_IN_PROGRESS) | VALID);
      turns.finish(backend, buffer);
    }
  }

  /** {@code FlushBuffer}, under the content lock. Skips a page that is clean by now. */
  void flush(Backend backend, int buffer) {
    int state = turns.lockHeaderWhenIdle(backend, buffer);
    if (has(state, DIRTY)) {
      headers.unlockHeader(backend, buffer, state, (state & ~JUST_DIRTIED) | IO_IN_PROGRESS);
      disk.write(backend, headers.descriptor(buffer).tag(), pages, buffer);
      state = headers.lockHeader(backend, buffer);
      int finished = has(state, JUST_DIRTIED) ? IO_IN_PROGRESS : IO_IN_PROGRESS | DIRTY;
      headers.unlockHeader(backend, buffer, state, state & ~finished);
      turns.finish(backend, buffer);
    } else {
      headers.unlockHeader(backend, buffer, state, state);
      turns.pass(backend, buffer);
    }
  }

  void checkAtRest() {
    turns.checkAtRest();
  }
}
