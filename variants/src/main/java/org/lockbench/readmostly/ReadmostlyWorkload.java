package org.lockbench.readmostly;

import static org.lockbench.lwlock.LwlockSubject.LWLOCK;
import static org.lockbench.readmostly.ReadmostlySubject.MUTEX;
import static org.lockbench.readmostly.ReadmostlySubject.READMOSTLY;
import static org.lockbench.readmostly.ReadmostlySubject.RWLOCK;
import static org.lockbench.shmem.InvariantViolation.require;
import static org.lockbench.spinlock.SpinlockSubject.SPINLOCK;

import java.util.List;
import org.lockbench.backend.Backend;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Setup;
import org.lockbench.catalog.Workload;
import org.lockbench.shmem.SharedMemory;

/** Every backend reads or writes the same record. */
final class ReadmostlyWorkload implements Workload {
  private static final Setting<Integer> WRITE_PERCENT =
      Setting.percent("writePercent", 5, "Share of operations that write");
  private static final Setting<Integer> RECORD_BYTES =
      Setting.integer(
          "recordBytes", 32, 8, 1 << 20, "The record's size, in whole words of four bytes");

  static final List<Setting<?>> SETTINGS =
      List.of(Setting.HOLD_TIME, WRITE_PERCENT, RECORD_BYTES, MUTEX.setting(), RWLOCK.setting());

  private final Sections sections;
  private final ReadMostly record;
  private final VersionAudit audit;
  private final Backend atRest;
  private final int writePercent;
  private long readsAtRest;

  ReadmostlyWorkload(Setup setup) {
    int bytes = setup.get(RECORD_BYTES);
    if (bytes % Integer.BYTES != 0) {
      throw setup.rejected(RECORD_BYTES, "a multiple of " + Integer.BYTES);
    }
    writePercent = setup.get(WRITE_PERCENT);
    sections = new Sections(bytes / Integer.BYTES, setup.get(Setting.HOLD_TIME), setup.threads());
    SharedMemory memory = setup.memory();
    String variant = setup.variantName(READMOSTLY);
    // Suppliers, so that only the variant that takes a lock gets its traits.
    record =
        setup
            .variant(READMOSTLY)
            .create(
                new ReadMostly.Parts(
                    memory,
                    sections,
                    () ->
                        setup
                            .variant(SPINLOCK, MUTEX.inside(variant, setup))
                            .factory()
                            .create(memory),
                    () ->
                        setup
                            .variant(LWLOCK, RWLOCK.inside(variant, setup))
                            .factory()
                            .allocate(memory, "lock")));
    audit = new VersionAudit(setup.threads());
    atRest = setup.backends().get(0);
  }

  @Override
  public int operate(Backend backend) {
    return backend.chance(writePercent)
        ? audit.wrote(backend, record.write(backend))
        : audit.saw(backend, record.read(backend));
  }

  @Override
  public void check(long operations) {
    long skipped = operations + readsAtRest - sections.runs();
    require("O1", skipped <= 0, skipped + " operations ran no critical section");
    readsAtRest++;
    audit.check(record.read(atRest));
  }
}
