package org.lockbench.sinval;

import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/**
 * One backend's place in the ring. Accesses are plain unless they say otherwise: the owner holds
 * SInvalReadLock shared, and a cleanup holds it exclusively.
 */
final class ProcState extends SharedRecord {
  /** PostgreSQL's struct has more fields, and packs two backends into a 64-byte line. */
  static final int STRIDE = 32;

  static final Struct STRUCT = new Struct("ProcState");
  private static final int CURSOR = STRUCT.field("nextMsgNum");
  private static final int RESET = STRUCT.field("resetState");
  private static final int SIGNALLED = STRUCT.field("signaled");
  private static final int HAS_MESSAGES = STRUCT.field("hasMessages (9.2)");

  ProcState(Address address) {
    super(address);
  }

  int cursor() {
    return getPlain(CURSOR);
  }

  void setCursor(int number) {
    setPlain(CURSOR, number);
  }

  boolean isReset() {
    return getPlain(RESET) != 0;
  }

  void setReset(boolean reset) {
    setPlain(RESET, reset ? 1 : 0);
  }

  boolean isSignalled() {
    return getPlain(SIGNALLED) != 0;
  }

  void setSignalled(boolean signalled) {
    setPlain(SIGNALLED, signalled ? 1 : 0);
  }

  /** Opaque: whatever tells a backend that a send has returned also carries the flag (I2). */
  boolean hasMessages() {
    return getOpaque(HAS_MESSAGES) != 0;
  }

  /**
   * Opaque: a sender sets it after taking {@code msgnumLock} and the owner clears it before. So
   * either the owner finds the new {@code maxMsgNum}, or the sender's store comes last (I4).
   */
  void setHasMessages(boolean hasMessages) {
    setOpaque(HAS_MESSAGES, hasMessages ? 1 : 0);
  }
}
