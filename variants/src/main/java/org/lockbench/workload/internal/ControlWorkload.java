package org.lockbench.workload.internal;

import static org.lockbench.shmem.InvariantViolation.require;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.lockbench.backend.Backend;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Setup;
import org.lockbench.catalog.Workload;
import org.lockbench.workload.internal.Floor.Word;

/**
 * The operation of {@code pin} or {@code lwlock} with the locking replaced by its {@link Floor}. It
 * shows how much of a score is the seams' cost, as {@link EmptyWorkload} shows the harness's.
 */
public final class ControlWorkload implements Workload {
  public enum Control {
    NONE,
    FLOOR,
    EMPTY
  }

  public static final Setting<Control> CONTROL =
      Setting.choice(
          "control",
          Control.NONE,
          "floor (the variant's atomics on a bare field) or empty (no locking)");

  private static final Map<String, Floor> PIN_FLOORS =
      Map.of(
          "spinlock",
          Floor.SPINLOCKED,
          "cas",
          Floor.CAS_THEN_CAS,
          "cas-backoff",
          Floor.CAS_THEN_CAS,
          "cas-retry-backoff",
          Floor.CAS_THEN_CAS,
          "fetch-add",
          Floor.CAS_THEN_ADD,
          "merged-lock",
          Floor.TWO_CAS_THEN_ADD);

  private static final Map<String, Floor> LWLOCK_FLOORS =
      Map.of(
          "spinlock", Floor.SPINLOCKED,
          "atomic", Floor.CAS_THEN_ADD,
          "atomic-queue-bit", Floor.CAS_THEN_ADD,
          "constant-dequeue", Floor.CAS_THEN_ADD,
          "phase-fair", Floor.ADD_THEN_ADD,
          "reader-biased", Floor.SWAP_THEN_SWAP);

  /** What the real workload does besides locking, and the variants that it locks with. */
  public record Traffic(
      Access access,
      int writePercent,
      int headerLockPercent,
      Optional<String> pin,
      String lwlock) {}

  private final Access access;
  private final int writePercent;
  private final int headerLockPercent;
  private final Floor pin;
  private final Floor lock;
  private final Word[] headers;
  private final Word[] locks;
  private final GuardedData data;

  /** The real workload, unless the {@code control} parameter asks for this one. */
  public static Workload orElse(Setup setup, Traffic traffic, Workload real) {
    boolean offered = ((Build) setup).subject().settings().contains(CONTROL);
    Control control = offered ? setup.get(CONTROL) : Control.NONE;
    if (control == Control.NONE) {
      return real;
    }
    if (setup.threads() > 1) {
      throw setup.rejected(CONTROL, "none with more than one thread");
    }
    return control == Control.EMPTY
        ? new EmptyWorkload(setup, traffic)
        : new ControlWorkload(setup, traffic);
  }

  private ControlWorkload(Setup setup, Traffic traffic) {
    access = traffic.access();
    writePercent = traffic.writePercent();
    headerLockPercent = traffic.headerLockPercent();
    pin = traffic.pin().map(variant -> floor(setup, variant, PIN_FLOORS)).orElse(Floor.NOTHING);
    lock =
        pin == Floor.TWO_CAS_THEN_ADD
            ? Floor.NOTHING
            : floor(setup, traffic.lwlock(), LWLOCK_FLOORS);
    headers = words();
    locks = words();
    data = new GuardedData(setup, access.records());
  }

  private static Floor floor(Setup setup, String variant, Map<String, Floor> floors) {

    Floor floor = floors.get(variant);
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
    if (backend.chance(headerLockPercent)) {
      pin.lockAndUnlockHeader(header);
    }
    int value = visit(backend, index);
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
