package org.lockbench.workload;

import static org.lockbench.shmem.InvariantViolation.require;

import java.util.Map;
import java.util.stream.Stream;
import org.lockbench.backend.Backend;
import org.lockbench.catalog.LockSubjects;
import org.lockbench.catalog.Subject;
import org.lockbench.workload.Floor.Word;

/**
 * The operation of {@code pin} or {@code lwlock} with the locking replaced by its {@link Floor}, or
 * by nothing. It shows how much of a score is the seams' cost, and how much the harness's.
 */
final class ControlWorkload implements Workload {
  private enum Control {
    NONE,
    FLOOR,
    EMPTY
  }

  static final Parameter CONTROL =
      new Parameter(
          "control", "none", "floor (the variant's atomics on a bare field) or empty (no locking)");

  private static final Map<String, Floor> PIN_FLOORS =
      Map.of(
          "spinlock", Floor.SPINLOCKED,
          "cas", Floor.CAS_THEN_CAS,
          "cas-backoff", Floor.CAS_THEN_CAS,
          "cas-retry-backoff", Floor.CAS_THEN_CAS,
          "fetch-add", Floor.CAS_THEN_ADD);

  private static final Map<String, Floor> LWLOCK_FLOORS =
      Map.of(
          "spinlock", Floor.SPINLOCKED,
          "atomic", Floor.CAS_THEN_ADD,
          "atomic-queue-bit", Floor.CAS_THEN_ADD,
          "reader-biased", Floor.SWAP_THEN_SWAP);

  /** What the real workload does besides locking. */
  record Traffic(Access access, int writePercent, int headerLockPercent, boolean pins) {}

  private final Access access;
  private final int writePercent;
  private final int headerLockPercent;
  private final Floor pin;
  private final Floor lock;
  private final Word[] headers;
  private final Word[] locks;
  private final GuardedData data;

  /** The real workload, unless the {@code control} parameter asks for this one. */
  static Workload orElse(Setup setup, Traffic traffic, Workload real) {
    Control control = setup.choice(CONTROL, Control.class);
    if (control == Control.NONE) {
      return real;
    }
    if (setup.threads() > 1) {
      throw setup.rejected(CONTROL, "none with more than one thread");
    }
    return new ControlWorkload(setup, traffic, control);
  }

  private ControlWorkload(Setup setup, Traffic traffic, Control control) {
    access = traffic.access();
    writePercent = traffic.writePercent();
    headerLockPercent = traffic.headerLockPercent();
    pin = traffic.pins() ? floor(setup, LockSubjects.PIN, PIN_FLOORS, control) : Floor.NOTHING;
    lock = floor(setup, LockSubjects.LWLOCK, LWLOCK_FLOORS, control);
    headers = words();
    locks = words();
    data = new GuardedData(setup, access.records());
  }

  private static Floor floor(
      Setup setup, Subject<?> subject, Map<String, Floor> floors, Control control) {
    String variant = setup.variantName(subject);
    Floor floor = control == Control.EMPTY ? Floor.NOTHING : floors.get(variant);
    if (floor == null) {
      throw setup.rejected(CONTROL, "none or empty for " + variant + ", which has no floor");
    }
    return floor;
  }

  private Word[] words() {
    return Stream.generate(Word::new).limit(access.records()).toArray(Word[]::new);
  }

  @Override
  public int operate(Backend backend) {
    int index = access.next(backend);
    if (pin == Floor.NOTHING && headerLockPercent == 0) {
      return visit(backend, index);
    }
    Word header = headers[index];
    pin.enter(header);
    int value = visit(backend, index);
    if (backend.chance(headerLockPercent)) {
      pin.lockAndUnlockHeader(header);
    }
    pin.exit(header);
    return value;
  }

  private int visit(Backend backend, int index) {
    Word word = locks[index];
    boolean write = backend.chance(writePercent);
    lock.enter(word);
    int value = write ? data.write(backend, index) : data.read(backend, index);
    lock.exit(word);
    return value;
  }

  @Override
  public void check(long operations) {
    data.check("L1", operations);
    require("P1", Stream.of(headers).allMatch(Word::isFree), "a floor left a pin behind");
    require("L3", Stream.of(locks).allMatch(Word::isFree), "a floor left a hold behind");
  }
}
