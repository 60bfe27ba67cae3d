package org.lockbench.checks.sinval;

import org.lockbench.backend.Backend;
import org.lockbench.checks.Model;

/** Model checks of the invalidation ring. */
final class SinvalModels {
  private SinvalModels() {}

  private abstract static class WithQueue extends Model {
    final TinyQueue queue = new TinyQueue(memory, backends);

    @Override
    protected final void check() {
      queue.checkAtRest();
    }
  }

  /** The messages just fit, so a reset is wrong. The first cleanup lowers every message number. */
  static final class Broadcast extends WithQueue {
    Broadcast() {
      queue.send(backend(2), TinyQueue.RING);
      queue.pollAll();
    }

    @Override
    protected void first(Backend backend) {
      queue.send(backend, 3);
    }

    @Override
    protected void second(Backend backend) {
      queue.send(backend, 1);
      queue.poll(backend);
    }

    @Override
    protected void third(Backend backend) {
      strayPost(1);
      queue.poll(backend);
      queue.poll(backend);
    }
  }

  /** Two backends are reading an earlier message while the last one is sent. */
  static final class LastMessage extends WithQueue {
    LastMessage() {
      queue.send(backend(0), 1);
    }

    @Override
    protected void first(Backend backend) {
      queue.send(backend, 1);
    }

    @Override
    protected void second(Backend backend) {
      queue.poll(backend);
    }

    @Override
    protected void third(Backend backend) {
      queue.poll(backend);
    }
  }

  /** Two senders want the last free place. Their cleanups signal laggards, and then reset them. */
  static final class Overflow extends WithQueue {
    Overflow() {
      queue.send(backend(2), TinyQueue.RING - 1);
    }

    @Override
    protected void first(Backend backend) {
      queue.send(backend, 1);
    }

    @Override
    protected void second(Backend backend) {
      queue.send(backend, 1);
      queue.poll(backend);
    }

    @Override
    protected void third(Backend backend) {
      strayPost(0);
      queue.poll(backend);
    }
  }

  /** A signalled laggard catches up and cleans the ring, beside a sender and another laggard. */
  static final class PassedSignal extends WithQueue {
    PassedSignal() {
      queue.send(backend(2), TinyQueue.RING - 1);
      queue.send(backend(2), 1);
      queue.poll(backend(2));
    }

    @Override
    protected void first(Backend backend) {
      queue.poll(backend);
    }

    @Override
    protected void second(Backend backend) {
      queue.poll(backend);
    }

    @Override
    protected void third(Backend backend) {
      queue.send(backend, 1);
    }
  }

  /** Two senders each let go of the lock to signal a laggard, and both come back for it. */
  static final class TwoSignals extends WithQueue {
    TwoSignals() {
      queue.send(backend(2), 1);
      queue.poll(backend(2));
      queue.send(backend(2), 2);
    }

    @Override
    protected void first(Backend backend) {
      queue.send(backend, 1);
    }

    @Override
    protected void second(Backend backend) {
      queue.send(backend, 1);
      queue.send(backend, 1);
    }

    @Override
    protected void third(Backend backend) {
      queue.send(backend, 1);
    }
  }
}
