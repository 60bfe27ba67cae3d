package org.lockbench.checks.pin;

import static org.lockbench.descriptor.BufferState.MAX_USAGE;
import static org.lockbench.descriptor.BufferState.usage;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import org.lockbench.checks.Fixture;
import org.lockbench.pin.UsageRule;

/** The usage rule (P2): the ring's limit, repeat pins, and the cap. */
final class Usage extends Fixture {
  private final OneBuffer buffer = new OneBuffer(memory, backends);

  private Usage() {
    super(1);
  }

  static void check() {
    Usage usage = new Usage();
    usage.visit(UsageRule.RING, 1);
    usage.visit(UsageRule.RING, 1);
    for (int visits = 2; visits <= MAX_USAGE + 1; visits++) {
      usage.visit(UsageRule.NORMAL, Math.min(visits, MAX_USAGE));
    }
    usage.visit(UsageRule.RING, MAX_USAGE);
  }

  /** Pins twice, of which only the first may count. */
  private void visit(UsageRule rule, int expected) {
    buffer.pin(backend(0), rule);
    buffer.pin(backend(0), rule);
    requireEqual("P2", "the usage after a " + rule + " pin", usage(buffer.state()), expected);
    buffer.unpin(backend(0));
    buffer.checkAtRest();
    buffer.unpin(backend(0));
    buffer.checkAtRest();
  }
}
