package org.lockbench.shmem;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/**
 * A view of one shared record. Every access to shared memory passes through here, by word index and
 * with its memory mode in its name. Read-modify-writes are full barriers, as PostgreSQL's are.
 */
public abstract class SharedRecord {
  private static final VarHandle WORD = MethodHandles.arrayElementVarHandle(int[].class);

  private final int[] segment;
  private final int base;

  protected SharedRecord(Address address) {
    segment = address.segment;
    base = address.index;
  }

  protected final int getPlain(int word) {
    return segment[base + word];
  }

  protected final void setPlain(int word, int value) {
    segment[base + word] = value;
  }

  protected final int getOpaque(int word) {
    return (int) WORD.getOpaque(segment, base + word);
  }

  protected final void setOpaque(int word, int value) {
    WORD.setOpaque(segment, base + word, value);
  }

  protected final int getAcquire(int word) {
    return (int) WORD.getAcquire(segment, base + word);
  }

  protected final void setRelease(int word, int value) {
    WORD.setRelease(segment, base + word, value);
  }

  protected final int getVolatile(int word) {
    return (int) WORD.getVolatile(segment, base + word);
  }

  protected final void setVolatile(int word, int value) {
    WORD.setVolatile(segment, base + word, value);
  }

  /** Returns the value found, which equals {@code expected} on success. */
  protected final int compareAndExchange(int word, int expected, int value) {
    return (int) WORD.compareAndExchange(segment, base + word, expected, value);
  }

  protected final int getAndSet(int word, int value) {
    return (int) WORD.getAndSet(segment, base + word, value);
  }

  protected final int getAndAdd(int word, int delta) {
    return (int) WORD.getAndAdd(segment, base + word, delta);
  }

  protected final int getAndOr(int word, int bits) {
    return (int) WORD.getAndBitwiseOr(segment, base + word, bits);
  }

  protected final int getAndAnd(int word, int bits) {
    return (int) WORD.getAndBitwiseAnd(segment, base + word, bits);
  }
}
