package org.lockbench.duel.internal;

/** A guest JVM threw, died or could not be started. The message says which, without a subject. */
final class GuestFailure extends RuntimeException {
  private final String log;

  GuestFailure(String cause, String log) {
    super(cause);
    this.log = log;
  }

  /** The end of what it printed. */
  String log() {
    return log;
  }
}
