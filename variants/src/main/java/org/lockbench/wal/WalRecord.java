package org.lockbench.wal;

import org.lockbench.backend.Backend;
import org.lockbench.backend.PrivateInts;

/**
 * The record that one backend is inserting, in its private memory. Behind the header, the words
 * count up from the checksum, so that a reader can tell each one from a stale or missing word.
 */
public final class WalRecord {
  static final int MIN_BYTES = 24;
  static final int MAX_BYTES = 1 << 20;

  // The words of the header.
  static final int LENGTH = 0;
  static final int SLOT = 1;
  static final int SEQUENCE = 2;
  static final int PREVIOUS = 3;
  static final int CHECKSUM = 5;

  // Private words, which are not copied.
  private static final int START = 6;
  private static final int WORDS = 8;

  private static final int ALIGNMENT = 8;

  /** A CRC instruction takes three cycles for eight bytes. */
  private static final int BYTES_PER_WORK_UNIT = 16;

  private final PrivateInts words = new PrivateInts(WORDS);

  WalRecord(int slot) {
    words.set(SLOT, slot);
  }

  /** Begins the backend's next record, and checksums its payload. */
  void assemble(Backend backend, int length) {
    if (length < MIN_BYTES || length > MAX_BYTES) {
      throw new IllegalArgumentException(
          "a record must have from " + MIN_BYTES + " to " + MAX_BYTES + " bytes, not " + length);
    }
    words.set(LENGTH, (length + ALIGNMENT - 1) & -ALIGNMENT);
    words.add(SEQUENCE, 1);
    backend.work(length / BYTES_PER_WORK_UNIT);
  }

  /** Gives the record its place, behind the one that starts at {@code previous}. */
  public void place(long start, long previous) {
    words.set(START, (int) start);
    words.set(START + 1, Positions.high(start));
    words.set(PREVIOUS, (int) previous);
    words.set(PREVIOUS + 1, Positions.high(previous));
  }

  /** The checksum covers the link, and so must wait for {@link #place}. */
  public void finishChecksum() {
    words.set(CHECKSUM, checksum(length(), word(SLOT), word(SEQUENCE), word(PREVIOUS)));
  }

  static int checksum(int length, int slot, int sequence, int previous) {
    int odd = 0x9E3779B9;
    return (((length * odd + slot) * odd + sequence) * odd + previous) * odd;
  }

  public int length() {
    return words.get(LENGTH);
  }

  public long start() {
    return Positions.join(words.get(START), words.get(START + 1));
  }

  public long end() {
    return start() + length();
  }

  /** A word of the header. */
  int word(int index) {
    return words.get(index);
  }
}
