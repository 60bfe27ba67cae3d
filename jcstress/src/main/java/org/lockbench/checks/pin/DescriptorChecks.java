package org.lockbench.checks.pin;

import static org.lockbench.descriptor.DescriptorSubject.DESCRIPTOR;
import static org.lockbench.pin.PinSubject.PIN;

import java.util.List;
import org.lockbench.checks.Check;
import org.lockbench.checks.SeededBug;
import org.lockbench.checks.Suite;
import org.lockbench.checks.SuiteDefinition;

/** The suite of the {@code descriptor} subject: every pin variant must work on every layout. */
public final class DescriptorChecks implements SuiteDefinition {
  @Override
  public Suite suite() {
    return new Suite(
        DESCRIPTOR,
        List.of(
            Check.stress("pins-and-flags", "P1, P2, P3", PinStress.PinsAndFlags.class),
            Check.stress("retag", "P1, P3, P4", PinStress.Retag.class),
            Check.script("fields", "D1", Fields::check),
            Check.model("eviction", "P1, P3, P4", PinModels.Eviction::new)
                .across(PIN)
                .schedules(200),
            Check.model("cleanup", "P1, P5, B2", PinModels.Cleanup::new)
                .across(PIN)
                .schedules(100)),
        List.of(
            new SeededBug("lock-overlaps-header", "aligned-64", "fields")
                .edit(
                    "descriptor/ArrayLayout.java",
                    "address.plus(contentLock)",
                    "address.plus(contentLock - 2)"),
            new SeededBug("header-lock-not-atomic", "object-64", "eviction")
                .edit(
                    "descriptor/ObjectDescriptor.java",
                    "return (int) HEADER_LOCK.getAndSet(this, 1) == 0;",
                    "boolean free = headerLock == 0; if (free) { headerLock = 1; } return free;")));
  }
}
