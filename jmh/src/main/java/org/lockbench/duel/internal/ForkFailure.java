package org.lockbench.duel.internal;

/** The fork of one contender threw or died. */
public final class ForkFailure extends RuntimeException {
  private final transient Contender contender;
  private final String log;

  ForkFailure(Contender contender, GuestFailure cause) {
    super(cause.getMessage(), cause);
    this.contender = contender;
    log = cause.log();
  }

  public Contender contender() {
    return contender;
  }

  /** The end of what it printed. */
  public String log() {
    return log;
  }
}
