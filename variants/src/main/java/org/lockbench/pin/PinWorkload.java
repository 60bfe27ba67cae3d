package org.lockbench.pin;

import static org.lockbench.descriptor.BufferState.CHECKPOINT_NEEDED;
import static org.lockbench.descriptor.BufferState.DIRTY;
import static org.lockbench.descriptor.BufferState.TAG_VALID;
import static org.lockbench.descriptor.BufferState.VALID;
import static org.lockbench.descriptor.BufferState.has;
import static org.lockbench.descriptor.BufferState.refcount;
import static org.lockbench.descriptor.BufferState.usage;
import static org.lockbench.descriptor.DescriptorSubject.DESCRIPTOR;
import static org.lockbench.lwlock.LockMode.EXCLUSIVE;
import static org.lockbench.lwlock.LockMode.SHARED;
import static org.lockbench.lwlock.LwlockSubject.LWLOCK;
import static org.lockbench.pin.PinSubject.PIN;
import static org.lockbench.shmem.InvariantViolation.require;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import java.util.List;
import java.util.Optional;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Tally;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Setup;
import org.lockbench.catalog.Workload;
import org.lockbench.descriptor.BufferDescriptor;
import org.lockbench.pin.internal.PinSettings;
import org.lockbench.workload.internal.Access;
import org.lockbench.workload.internal.ControlWorkload;
import org.lockbench.workload.internal.ControlWorkload.Traffic;
import org.lockbench.workload.internal.GuardedData;

/** A visit to a cached page: pin it, read or update it under its content lock, and unpin it. */
final class PinWorkload implements Workload {
  static final List<Setting<?>> SETTINGS =
      PinSettings.with(
          Access.Pattern.HOT, Setting.variantOf(DESCRIPTOR, "aligned-64"), ControlWorkload.CONTROL);

  private final Backend firstBackend;
  private final Access access;
  private final BufferHeaders headers;
  private final GuardedData pages;
  private final int writePercent;
  private final int headerLockPercent;
  private final Tally headerEdits;
  private final Tally invalidPins;

  /** Under {@code descriptor}, which has no controls, it is always the real workload. */
  static Workload orControl(Setup setup) {
    PinWorkload real = new PinWorkload(setup);
    Optional<String> pin = Optional.of(setup.variantName(PIN));
    Traffic traffic =
        new Traffic(
            real.access, real.writePercent, real.headerLockPercent, pin, setup.variantName(LWLOCK));
    return ControlWorkload.orElse(setup, traffic, real);
  }

  private PinWorkload(Setup setup) {
    writePercent = setup.get(PinSettings.WRITE_PERCENT);
    headerLockPercent = setup.get(PinSettings.HEADER_LOCK_PERCENT);
    access = new Access(setup, PinSettings.BUFFERS);
    BufferDescriptor[] descriptors =
        setup
            .variant(PIN)
            .allocate(
                setup.memory(), setup.variant(DESCRIPTOR), access.records(), setup.variant(LWLOCK));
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
    if (backend.chance(headerLockPercent)) {
      editHeader(backend, buffer);
    }
    return backend.chance(writePercent)
        ? updateAndUnpin(backend, buffer)
        : readAndUnpin(backend, buffer);
  }

  private int readAndUnpin(Backend backend, int buffer) {
    headers.descriptor(buffer).contentLock().acquire(backend, SHARED);
    int value = pages.read(backend, buffer);
    headers.unlockAndUnpin(backend, buffer, SHARED);
    return value;
  }

  private int updateAndUnpin(Backend backend, int buffer) {
    headers.descriptor(buffer).contentLock().acquire(backend, EXCLUSIVE);
    int value = pages.write(backend, buffer);
    headers.markDirty(backend, buffer);
    headers.unlockAndUnpin(backend, buffer, EXCLUSIVE);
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
