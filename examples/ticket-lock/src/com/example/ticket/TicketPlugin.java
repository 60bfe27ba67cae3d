package com.example.ticket;

import static org.lockbench.spinlock.SpinlockSubject.SPINLOCK;

import org.lockbench.catalog.Plugin;
import org.lockbench.catalog.Variant;

/** Adds {@code my-ticket} to the {@code spinlock} subject. */
public final class TicketPlugin implements Plugin {
  @Override
  public void register(Registry registry) {
    registry.add(
        SPINLOCK,
        new Variant<>("my-ticket", "First come, first served", "example", TicketLock::new));
  }
}
