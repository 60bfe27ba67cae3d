package org.lockbench.sinval;

import static org.lockbench.backend.Backend.NONE;
import static org.lockbench.lwlock.LockMode.EXCLUSIVE;
import static org.lockbench.lwlock.LockMode.SHARED;
import static org.lockbench.shmem.InvariantViolation.require;

import java.util.Arrays;
import org.lockbench.backend.Backend;
import org.lockbench.lwlock.LWLock;
import org.lockbench.shmem.SharedMemory;

/** 8.4 to 9.1: even a poll that finds nothing takes SInvalReadLock and a spinlock. */
public sealed class LockedQueue implements InvalidationQueue permits HasMessagesQueue {
  private final QueueHeader header;
  final ProcState[] states;
  private final SinvalSettings settings;
  private final LWLock readLock;
  private final LWLock writeLock;
  private final MessageRing ring;
  private final CatchupSignal[] signals;
  private final Messages[] batches;

  public LockedQueue(SharedMemory memory, SinvalSettings settings, LWLock.Factory lwlocks) {
    this.settings = settings;
    readLock = lwlocks.allocate(memory, "SInvalReadLock");
    writeLock = lwlocks.allocate(memory, "SInvalWriteLock");
    header = new QueueHeader(memory.allocate("SISeg", QueueHeader.STRUCT));
    header.setNextThreshold(settings.ringSize() / 2);
    ring = new MessageRing(memory, settings.ringSize());
    states =
        memory
            .allocate("SISeg.procState", ProcState.STRUCT, settings.backends(), ProcState.STRIDE)
            .map(ProcState::new)
            .toArray(ProcState[]::new);
    signals =
        memory
            .allocatePadded("catchup signals", CatchupSignal.STRUCT, settings.backends())
            .map(CatchupSignal::new)
            .toArray(CatchupSignal[]::new);
    batches = new Messages[settings.backends()];
    Arrays.setAll(batches, slot -> new Messages(settings.receiveBatch()));
  }

  // The four places that the hasMessages patch touches.

  void afterPublishing() {}

  boolean mayHaveMessages(ProcState state) {
    return true;
  }

  void beforeReadingMax(ProcState state) {}

  void afterPartialBatch(ProcState state) {}

  @Override
  public final void send(Backend backend, Messages messages) {
    for (int sent = 0; sent < messages.count(); sent += settings.sendChunk()) {
      int chunk = Math.min(messages.count() - sent, settings.sendChunk());
      writeLock.acquire(backend, EXCLUSIVE);
      // A loop, since a cleanup may release the lock and let another sender take the room (I1).
      while (needsCleanup(chunk)) {
        int laggard = cleanUp(backend, chunk);
        if (laggard != NONE) {
          writeLock.release(backend, EXCLUSIVE);
          signals[laggard].raise();
          writeLock.acquire(backend, EXCLUSIVE);
        }
      }
      int max = header.max();
      for (int index = 0; index < chunk; index++) {
        ring.write(max + index, messages, sent + index);
      }
      header.publishMax(backend, max + chunk);
      afterPublishing();
      writeLock.release(backend, EXCLUSIVE);
    }
  }

  private boolean needsCleanup(int chunk) {
    int backlog = header.backlog();
    return backlog + chunk > settings.ringSize() || backlog >= header.nextThreshold();
  }

  @Override
  public final void poll(Backend backend, Receiver receiver) {
    ProcState state = states[backend.slot()];
    boolean more = true;
    while (more && mayHaveMessages(state)) {
      Messages batch = batches[backend.slot()];
      if (!readBatch(backend, state, batch)) {
        receiver.reset(backend);
      } else if (batch.count() > 0) {
        receiver.invalidate(backend, batch);
      }
      more = batch.count() == settings.receiveBatch();
    }
    if (signals[backend.slot()].take()) {
      passSignalOn(backend);
    }
  }

  /** {@code SIGetDataEntries}. Returns false, with an empty batch, if the backend was reset. */
  private boolean readBatch(Backend backend, ProcState state, Messages batch) {
    batch.clear();
    readLock.acquire(backend, SHARED);
    beforeReadingMax(state);
    int max = header.publishedMax(backend);
    boolean reset = state.isReset();
    if (reset) {
      state.setCursor(max);
      state.setReset(false);
    }
    while (batch.count() < settings.receiveBatch() && state.cursor() < max) {
      ring.read(state.cursor(), batch);
      state.setCursor(state.cursor() + 1);
    }
    if (state.cursor() >= max) {
      state.setSignalled(false);
    } else {
      afterPartialBatch(state);
    }
    readLock.release(backend, SHARED);
    return !reset;
  }

  /** Laggards are signalled one after another, so that they do not all wake at once. */
  private void passSignalOn(Backend backend) {
    writeLock.acquire(backend, EXCLUSIVE);
    int laggard = cleanUp(backend, 0);
    writeLock.release(backend, EXCLUSIVE);
    if (laggard != NONE) {
      signals[laggard].raise();
    }
  }

  /**
   * {@code SICleanupQueue}, with the write lock held: resets the backends that stand in the way of
   * {@code room} more messages, and frees what the others have read.
   *
   * @return the backend to signal once the write lock is released, or {@code NONE}
   */
  private int cleanUp(Backend backend, int room) {
    readLock.acquire(backend, EXCLUSIVE);
    int max = header.max();
    int min = max;
    int laggard = NONE;
    int laggardCursor = max - settings.ringSize() / 2;
    for (int slot = 0; slot < states.length; slot++) {
      ProcState state = states[slot];
      if (state.isReset()) {
        continue;
      }
      if (state.cursor() < max - settings.ringSize() + room) {
        state.setReset(true);
        continue;
      }
      min = Math.min(min, state.cursor());
      if (state.cursor() < laggardCursor && !state.isSignalled()) {
        laggard = slot;
        laggardCursor = state.cursor();
      }
    }
    setRange(min, max);
    if (laggard != NONE) {
      states[laggard].setSignalled(true);
    }
    readLock.release(backend, EXCLUSIVE);
    return laggard;
  }

  private void setRange(int min, int max) {
    int lowerBy = min >= settings.wraparound() ? settings.wraparound() : 0;
    header.setRange(min - lowerBy, max - lowerBy);
    if (lowerBy > 0) {
      for (ProcState state : states) {
        state.setCursor(state.cursor() - lowerBy);
      }
    }
    int half = settings.ringSize() / 2;
    int quantum = Math.max(1, settings.ringSize() / 16);
    int backlog = max - min;
    header.setNextThreshold(backlog < half ? half : (backlog / quantum + 1) * quantum);
  }

  @Override
  public final void checkAtRest() {
    readLock.checkAtRest();
    writeLock.checkAtRest();
    require("I3", header.isUnlocked(), "msgnumLock is still held");
    require("I3", header.backlog() <= settings.ringSize(), "the backlog exceeds the ring");
    for (ProcState state : states) {
      boolean inRange = header.min() <= state.cursor() && state.cursor() <= header.max();
      require("I3", state.isReset() || inRange, "a cursor lies outside the backlog");
      boolean upToDate = !state.isReset() && state.cursor() == header.max();
      require("I4", upToDate || mayHaveMessages(state), "a backend would miss its messages");
    }
  }
}
