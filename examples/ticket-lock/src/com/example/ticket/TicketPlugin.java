package com.example.ticket;

import static org.lockbench.spinlock.SpinlockSubject.SPINLOCK;

import org.lockbench.catalog.Plugin;
import org.lockbench.catalog.Variant;

/** Adds {@code ticket} to the {@code spinlock} subject. */
public final class TicketPlugin implements Plugin {
  @Override
  public void register(Registry registry) {
    registry.add(
        SPINLOCK,
        new Variant<>("ticket", "First come, first served", "an example", TicketLock::new));
  }
}
