package org.lockbench.outside;

import java.util.concurrent.atomic.AtomicInteger;

/** State beyond the seams. It is in a package of its own, because the checker trusts our checks. */
public final class JavaState {
  private final AtomicInteger atomic = new AtomicInteger();
  private final long[] elements = new long[2];
  private volatile int published;
  private long field;

  public void addAtomically() {
    atomic.incrementAndGet();
  }

  public int readVolatile() {
    return published;
  }

  public synchronized void addUnderMonitor() {
    field++;
  }

  public long addToField() {
    return field++;
  }

  public void addToElement(int index) {
    elements[index]++;
  }
}
