package org.lockbench.checks.sinval;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import org.lockbench.checks.Fixture;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.II_Result;

/** JCStress tests of the invalidation ring. {@link TinyQueue} checks every delivery as well. */
public final class SinvalStress {
  private SinvalStress() {}

  abstract static class WithQueue extends Fixture {
    final TinyQueue queue = new TinyQueue(memory, backends);

    /** Nobody has read the first {@code backlog} messages. */
    WithQueue(int actors, int backlog) {
      super(actors);
      queue.send(backend(0), backlog);
    }

    /** Drains the last backend, and gives the messages and the resets that it has had in all. */
    final void drain(II_Result result) {
      queue.checkAtRest();
      result.r1 = queue.poll(backend(backends.count() - 1));
      result.r2 = queue.resets(backend(backends.count() - 1));
      checkBackendsAtRest();
    }
  }

  @JCStressTest
  @State
  @Outcome(id = "4, 0", expect = ACCEPTABLE, desc = "Every message arrived")
  @Outcome(expect = FORBIDDEN, desc = "I1 or I4: a message was lost or repeated")
  public static class Publication extends WithQueue {
    public Publication() {
      super(2, 1);
    }

    @Actor
    public void sender() {
      queue.send(backend(0), 3);
    }

    @Actor
    public void receiver() {
      queue.poll(backend(1));
      queue.poll(backend(1));
    }

    @Arbiter
    public void atRest(II_Result result) {
      drain(result);
    }
  }

  @JCStressTest
  @State
  @Outcome(id = "5, 0", expect = ACCEPTABLE, desc = "The receiver made room in time")
  @Outcome(id = "[01], 1", expect = ACCEPTABLE, desc = "A reset took the place of the backlog")
  @Outcome(expect = FORBIDDEN, desc = "I1: messages were lost without a reset")
  public static class Overflow extends WithQueue {
    public Overflow() {
      super(2, TinyQueue.RING - 1);
    }

    @Actor
    public void sender() {
      queue.send(backend(0), 1);
    }

    @Actor
    public void senderAndReceiver() {
      queue.send(backend(1), 1);
      queue.poll(backend(1));
    }

    @Arbiter
    public void atRest(II_Result result) {
      drain(result);
    }
  }

  @JCStressTest
  @State
  @Outcome(id = "5, 0", expect = ACCEPTABLE, desc = "The receiver made room in time")
  @Outcome(id = "[01], 1", expect = ACCEPTABLE, desc = "A reset took the place of the backlog")
  @Outcome(expect = FORBIDDEN, desc = "I1: messages were lost without a reset")
  public static class TwoSenders extends WithQueue {
    public TwoSenders() {
      super(3, TinyQueue.RING - 1);
    }

    @Actor
    public void firstSender() {
      queue.send(backend(0), 1);
    }

    @Actor
    public void secondSender() {
      queue.send(backend(1), 1);
    }

    @Actor
    public void receiver() {
      queue.poll(backend(2));
    }

    @Arbiter
    public void atRest(II_Result result) {
      drain(result);
    }
  }
}
