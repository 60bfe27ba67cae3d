package org.lockbench.workload;

import static org.lockbench.catalog.LockSubjects.DESCRIPTOR;
import static org.lockbench.catalog.LockSubjects.LWLOCK;
import static org.lockbench.catalog.LockSubjects.PIN;
import static org.lockbench.descriptor.BufferState.CHECKPOINT_NEEDED;
import static org.lockbench.descriptor.BufferState.DIRTY;
import static org.lockbench.descriptor.BufferState.TAG_VALID;
import static org.lockbench.descriptor.BufferState.VALID;
import static org.lockbench.descriptor.BufferState.has;
import static org.lockbench.descriptor.BufferState.refcount;
import static org.lockbench.descriptor.BufferState.usage;
import static org.lockbench.lwlock.LockMode.EXCLUSIVE;
import static org.lockbench.lwlock.LockMode.SHARED;
import static org.lockbench.shmem.InvariantViolation.require;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import java.util.ArrayList;
import java.util.List;
import org.lockbench.backend.Backend;
import org.lockbench.descriptor.BufferDescriptor;
import org.lockbench.lwlock.LWLock;
import org.lockbench.pin.BufferHeaders;
import org.lockbench.pin.UsageRule;
import org.lockbench.workload.ControlWorkload.Traffic;

/** A visit to a cached page: pin it, read or update it under its content lock, and unpin it. */
final class PinWorkload implements Workload {
  private static final Parameter WRITE_PERCENT =
      new Parameter("writePercent", "0", "Share of visits that update the page and mark it dirty");
  private static final Parameter HEADER_LOCK_PERCENT =
      new Parameter("headerLockPercent", "5", "Share of visits that also lock the header");
  private static final Parameter BUFFERS = new Parameter("buffers", "1024", "Buffers in the pool");
  private static final Parameter HOT = Access.parameter("hot");

  /** On one hot buffer there are no neighbours to share a line with. */
  private static final Parameter NEIGHBOURS = Access.parameter("neighbours");

  static final WorkloadType PIN_TYPE =
      new WorkloadType(
          PIN,
          parameters(HOT, Parameter.variantOf(DESCRIPTOR, "aligned-64"), ControlWorkload.CONTROL),
          List.of(),
          PinWorkload::orControl);
  static final WorkloadType DESCRIPTOR_TYPE =
      new WorkloadType(
          DESCRIPTOR,
          parameters(NEIGHBOURS, Parameter.variantOf(PIN, "spinlock")),
          List.of(),
          setup -> new PinWorkload(setup, NEIGHBOURS));

  private final Backend firstBackend;
  private final Access access;
  private final BufferHeaders headers;
  private final GuardedData pages;
  private final int writePercent;
  private final int headerLockPercent;
  private final Tally headerEdits;
  private final Tally invalidPins;

  private static List<Parameter> parameters(Parameter access, Parameter... own) {
    List<Parameter> parameters =
        new ArrayList<>(
            List.of(Parameter.HOLD_TIME, WRITE_PERCENT, HEADER_LOCK_PERCENT, access, BUFFERS));
    parameters.add(Parameter.variantOf(LWLOCK, "atomic"));
    parameters.addAll(List.of(own));
    return parameters;
  }

  private static Workload orControl(Setup setup) {
    PinWorkload real = new PinWorkload(setup, HOT);
    Traffic traffic =
        new Traffic(real.access, real.writePercent, real.headerLockPercent, /* pins= */ true);
    return ControlWorkload.orElse(setup, traffic, real);
  }

  private PinWorkload(Setup setup, Parameter accessParameter) {
    writePercent = setup.percent(WRITE_PERCENT);
    headerLockPercent = setup.percent(HEADER_LOCK_PERCENT);
    access = new Access(setup, accessParameter, BUFFERS);
    BufferDescriptor[] descriptors =
        setup.variant(DESCRIPTOR).allocate(setup.memory(), access.records(), setup.variant(LWLOCK));
    headers = new BufferHeaders(descriptors, setup.variant(PIN), setup.threads());
    pages = new GuardedData(setup, access.records());
    headerEdits = new Tally(setup.threads());
    invalidPins = new Tally(setup.threads());
    firstBackend = setup.backends().get(0);
  }

  @Override
  public void prewarm() {
    for (int buffer = 0; buffer < headers.count(); buffer++) {
      int state = headers.lockHeader(firstBackend, buffer);
      headers.descriptor(buffer).setTag(buffer);
      headers.unlockHeader(firstBackend, buffer, state, state | TAG_VALID | VALID);
    }
  }

  @Override
  public int operate(Backend backend) {
    int buffer = access.next(backend);
    if (!headers.pin(backend, buffer, UsageRule.NORMAL)) {
      invalidPins.add(backend, 1);
    }
    int value = backend.chance(writePercent) ? update(backend, buffer) : read(backend, buffer);
    if (backend.chance(headerLockPercent)) {
      editHeader(backend, buffer);
    }
    headers.unpin(backend, buffer);
    return value;
  }

  private int read(Backend backend, int buffer) {
    LWLock contentLock = headers.descriptor(buffer).contentLock();
    contentLock.acquire(backend, SHARED);
    int value = pages.read(backend, buffer);
    contentLock.release(backend, SHARED);
    return value;
  }

  private int update(Backend backend, int buffer) {
    LWLock contentLock = headers.descriptor(buffer).contentLock();
    contentLock.acquire(backend, EXCLUSIVE);
    int value = pages.write(backend, buffer);
    headers.markDirty(backend, buffer);
    contentLock.release(backend, EXCLUSIVE);
    return value;
  }

  /**
   * Flips a flag and counts that in {@code freeNext}, which is idle in a pool that never evicts.
   */
  private void editHeader(Backend backend, int buffer) {
    BufferDescriptor descriptor = headers.descriptor(buffer);
    int state = headers.lockHeader(backend, buffer);
    descriptor.setFreeNext(descriptor.freeNext() + 1);
    headers.unlockHeader(backend, buffer, state, state ^ CHECKPOINT_NEEDED);
    headerEdits.add(backend, 1);
  }

  @Override
  public void check(long operations) {
    headers.checkAtRest();
    pages.check("L1", operations);
    requireEqual("P3", "the number of pins that found no VALID flag", invalidPins.sum(), 0);
    int keptEdits = 0;
    for (int buffer = 0; buffer < headers.count(); buffer++) {
      checkHeader(buffer);
      keptEdits += headers.descriptor(buffer).freeNext();
    }
    requireEqual("P3", "the number of lost header edits", (int) headerEdits.sum() - keptEdits, 0);
    checkThatAPinShows();
  }

  /** A pin and its unpin cancel out, so a protocol that skipped both would leave no trace. */
  private void checkThatAPinShows() {
    headers.pin(firstBackend, 0, UsageRule.NORMAL);
    int pinned = headers.descriptor(0).state();
    headers.unpin(firstBackend, 0);
    requireEqual("O1", "the refcount under one pin", refcount(pinned), 1);
    require("O1", usage(pinned) > 0, "a pin did not count as a use");
  }

  private void checkHeader(int buffer) {
    BufferDescriptor descriptor = headers.descriptor(buffer);
    int state = descriptor.state();
    String name = "buffer " + buffer;
    boolean oddEdits = descriptor.freeNext() % 2 != 0;
    require("P3", has(state, CHECKPOINT_NEEDED) == oddEdits, name + " lost a flip of a flag");
    require("P3", has(state, DIRTY) == pages.wasWritten(buffer), name + "'s DIRTY flag is wrong");
    requireEqual("P4", name + "'s tag", descriptor.tag(), buffer);
  }
}
