package org.lockbench.lwlock;

/** How an LWLock is held. */
public enum LockMode {
  SHARED,
  EXCLUSIVE
}
