package org.lockbench.checks.sinval;

import static org.lockbench.lwlock.LwlockSubject.LWLOCK;
import static org.lockbench.shmem.InvariantViolation.require;
import static org.lockbench.sinval.SinvalSubject.SINVAL;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.checks.UnderTest;
import org.lockbench.checks.internal.Returned;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.sinval.InvalidationQueue;
import org.lockbench.sinval.Messages;
import org.lockbench.sinval.SinvalSettings;

/**
 * The variant being tested, on a ring of four messages that go in and out two at a time. It holds
 * each delivery against the sends that had begun and returned by then.
 *
 * <p>Each sender numbers its messages from 0, and a set of messages is an int with eight bits for
 * each sender.
 */
final class TinyQueue implements InvalidationQueue.Receiver {
  static final int RING = 4;

  private static final int BATCH = 2;
  private static final int PER_SENDER = 8;

  private final Backends backends;
  private final InvalidationQueue queue;
  private final Inbox[] inboxes;
  private final AtomicInteger sendBegun = new AtomicInteger();
  private final Returned sendReturned;

  /** What only one backend touches, until the check at rest. */
  private static final class Inbox {
    final List<Integer> inOrder = new ArrayList<>();
    int sent;
    int received;
    int excusedByReset;
    int resets;

    boolean covers(int messages) {
      return (messages & ~received & ~excusedByReset) == 0;
    }

    List<Integer> sharedWith(Inbox other) {
      List<Integer> shared = new ArrayList<>(inOrder);
      shared.retainAll(other.inOrder);
      return shared;
    }
  }

  TinyQueue(SharedMemory memory, Backends backends) {
    this.backends = backends;
    sendReturned = new Returned(memory, backends.count());
    SinvalSettings settings =
        new SinvalSettings(backends.count(), RING, BATCH, BATCH, /* wraparound= */ RING);
    queue = UnderTest.factory(SINVAL).create(memory, settings, UnderTest.factory(LWLOCK));
    inboxes = new Inbox[backends.count()];
    Arrays.setAll(inboxes, slot -> new Inbox());
  }

  void send(Backend backend, int count) {
    Inbox own = inboxes[backend.slot()];
    int first = backend.slot() * PER_SENDER + own.sent;
    own.sent += count;
    Messages messages = new Messages(count);
    for (int id = first; id < first + count; id++) {
      messages.add(id, ~id, id, ~id);
    }
    int set = ((1 << count) - 1) << first;
    sendBegun.getAndAdd(set);
    queue.send(backend, messages);
    sendReturned.add(backend, set);
  }

  /** Returns how many messages the backend has received so far. */
  int poll(Backend backend) {
    Inbox inbox = inboxes[backend.slot()];
    int due = sendReturned.known();
    queue.poll(backend, this);
    require("I2", inbox.covers(due), "a poll missed a message that had been sent before it");
    return inbox.inOrder.size();
  }

  void pollAll() {
    for (int slot = 0; slot < inboxes.length; slot++) {
      poll(backends.get(slot));
    }
  }

  int resets(Backend backend) {
    return inboxes[backend.slot()].resets;
  }

  @Override
  public void invalidate(Backend backend, Messages batch) {
    Inbox inbox = inboxes[backend.slot()];
    for (int index = 0; index < batch.count(); index++) {
      int id = batch.word(index, 0);
      boolean whole =
          batch.word(index, 1) == ~id && batch.word(index, 2) == id && batch.word(index, 3) == ~id;
      require("I1", whole, "a message was torn, or read before it was written");
      int sameSender = ((1 << PER_SENDER) - 1) << (id / PER_SENDER * PER_SENDER);
      int earlier = sameSender & ((1 << id) - 1);
      require("I1", (inbox.received & sameSender & ~earlier) == 0, "a message came twice, or late");
      require("I1", inbox.covers(earlier), "a message was skipped without a reset");
      inbox.received |= 1 << id;
      inbox.inOrder.add(id);
    }
  }

  /** A reset is legal only for a backend whose unread messages may not fit the ring. */
  @Override
  public void reset(Backend backend) {
    Inbox inbox = inboxes[backend.slot()];
    int begun = sendBegun.get();
    require("I1", Integer.bitCount(begun & ~inbox.received) > RING, "a reset came with no gap");
    inbox.excusedByReset = begun;
    inbox.resets++;
  }

  /** Also drains every backend, and checks that all saw the senders' messages in one order. */
  void checkAtRest() {
    queue.checkAtRest();
    pollAll();
    for (int slot = 1; slot < inboxes.length; slot++) {
      for (int other = 0; other < slot; other++) {
        require(
            "I1",
            inboxes[slot]
                .sharedWith(inboxes[other])
                .equals(inboxes[other].sharedWith(inboxes[slot])),
            "two backends received messages in different orders");
      }
    }
  }
}
