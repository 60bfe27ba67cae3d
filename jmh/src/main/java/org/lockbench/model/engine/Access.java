package org.lockbench.model.engine;

/** The three prices of touching a word. */
enum Access {
  READ,
  WRITE,
  ATOMIC
}
