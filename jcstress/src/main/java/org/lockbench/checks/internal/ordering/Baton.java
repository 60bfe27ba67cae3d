package org.lockbench.checks.internal.ordering;

import java.util.concurrent.locks.LockSupport;
import java.util.function.IntUnaryOperator;

/** A thread for each backend, of which only the one with the baton runs. The caller's is slot 0. */
final class Baton implements AutoCloseable {
  private static final int CLOSED = -1;

  private final Thread[] threads = new Thread[View.MAX_BACKENDS];

  /** Writing it publishes the whole run to the thread that it names. */
  private volatile int holder;

  private IntUnaryOperator body = slot -> 0;

  Baton() {
    threads[0] = Thread.currentThread();
    for (int slot = 1; slot < threads.length; slot++) {
      int own = slot;
      threads[slot] = new Thread(() -> serve(own), "backend " + slot);
      threads[slot].setDaemon(true);
      threads[slot].start();
    }
  }

  /** The body is given a slot when it gets the baton afresh, and returns the next holder. */
  void setBody(IntUnaryOperator newBody) {
    body = newBody;
  }

  private void serve(int slot) {
    while (await(slot)) {
      give(body.applyAsInt(slot));
    }
  }

  /** Returns when somebody hands the baton back. */
  void pass(int from, int to) {
    if (from != to) {
      give(to);
      await(from);
    }
  }

  private void give(int slot) {
    holder = slot;
    LockSupport.unpark(threads[slot]);
  }

  private boolean await(int slot) {
    while (holder != slot && holder != CLOSED) {
      LockSupport.park(this);
    }
    return holder == slot;
  }

  @Override
  public void close() {
    holder = CLOSED;
    for (int slot = 1; slot < threads.length; slot++) {
      LockSupport.unpark(threads[slot]);
    }
  }
}
