package org.lockbench.checks.pin;

import static org.lockbench.descriptor.DescriptorSubject.DESCRIPTOR;
import static org.lockbench.lwlock.LockMode.EXCLUSIVE;
import static org.lockbench.lwlock.LwlockSubject.LWLOCK;
import static org.lockbench.shmem.InvariantViolation.require;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import org.lockbench.checks.Fixture;
import org.lockbench.checks.UnderTest;
import org.lockbench.descriptor.BufferDescriptor;

/** No field or lock of a descriptor overlaps another, or its neighbour's (D1). */
final class Fields extends Fixture {
  private static final int COUNT = 3;

  private final BufferDescriptor[] descriptors =
      UnderTest.factory(DESCRIPTOR).allocate(memory, COUNT, UnderTest.factory(LWLOCK));

  private Fields() {
    super(1);
  }

  static void check() {
    Fields fields = new Fields();
    for (int id = 0; id < COUNT; id++) {
      fields.fill(id);
    }
    for (int id = 0; id < COUNT; id++) {
      fields.readBack(id);
    }
  }

  private void fill(int id) {
    BufferDescriptor descriptor = descriptors[id];
    requireEqual("D1", "a new descriptor's state", descriptor.state(), 0);
    descriptor.setTag(tag(id));
    descriptor.setState(id + 10);
    descriptor.setWaitBackend(id + 20);
    descriptor.setFreeNext(id + 30);
    require("D1", descriptor.headerSpinLock().tas(), "a new header's spinlock is held");
    require(
        "D1",
        descriptor.contentLock().tryAcquire(backend(0), EXCLUSIVE),
        "a new content lock is held");
  }

  private void readBack(int id) {
    BufferDescriptor descriptor = descriptors[id];
    requireEqual("D1", "the tag", descriptor.tag(), tag(id));
    requireEqual("D1", "the state", descriptor.state(), id + 10);
    requireEqual("D1", "the waiter", descriptor.waitBackend(), id + 20);
    requireEqual("D1", "the free link", descriptor.freeNext(), id + 30);
    require("D1", !descriptor.headerSpinLock().tas(), "a header's spinlock came free");
    descriptor.headerSpinLock().release();
    descriptor.contentLock().release(backend(0), EXCLUSIVE);
    descriptor.contentLock().checkAtRest();
  }

  /** Both halves are negative, to show a sign that spreads. */
  private static long tag(int id) {
    return 0x8000_0040_8000_0050L + id;
  }
}
