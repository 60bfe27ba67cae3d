package org.lockbench.checks.readmostly;

import static org.lockbench.readmostly.Sections.TORN;
import static org.lockbench.shmem.InvariantViolation.require;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import org.lockbench.backend.Backend;
import org.lockbench.checks.Model;
import org.lockbench.checks.internal.Returned;
import org.lockbench.readmostly.ReadMostly;

/** Two backends write once each, and one of them reads afterwards. The third reads twice. */
final class TwoWriters extends Model {
  private final ReadMostly record = TinyRecord.create(memory, backends);

  /** Bit n stands for a call that returned version n. */
  private final Returned versions = new Returned(memory, backends.count());

  @Override
  protected void first(Backend backend) {
    write(backend);
  }

  @Override
  protected void second(Backend backend) {
    write(backend);
    read(backend);
  }

  @Override
  protected void third(Backend backend) {
    read(backend);
    read(backend);
  }

  private void write(Backend backend) {
    int version = record.write(backend);
    require("T2", version != TORN, "a write found another half done");
    versions.add(backend, 1 << version);
  }

  private void read(Backend backend) {
    int known = versions.known();
    int version = record.read(backend);
    require("T1", version != TORN, "a read was torn");
    require("T3", known >> version <= 1, "a read missed a version that had been returned");
    versions.add(backend, 1 << version);
  }

  @Override
  protected void check() {
    requireEqual("T2", "the version at rest", record.read(backend(0)), 2);
  }
}
