package org.lockbench.wal;

import static org.lockbench.wal.WalRecord.CHECKSUM;
import static org.lockbench.wal.WalRecord.LENGTH;
import static org.lockbench.wal.WalRecord.PREVIOUS;
import static org.lockbench.wal.WalRecord.SEQUENCE;
import static org.lockbench.wal.WalRecord.SLOT;

import org.lockbench.shmem.Address;
import org.lockbench.shmem.InvariantViolation;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.Struct;

/**
 * Reads the log as recovery would, in pieces that may end inside a record, and holds it to W1, W2,
 * W4 and F3. Accesses are plain: one backend at a time reads.
 *
 * <p>It keeps its first fault for later, because a backend that threw would strand its locks.
 */
final class WalReader extends PositionRecord {
  private enum Fault {
    WRONG_PLACE("F3", "a write began where the last did not end"),
    WRONG_PAGE("W4", "a page was written that is not in its buffer"),
    NO_HEADER("W2", "a record was written without its header"),
    DAMAGED("W2", "a record was written before it was copied, or was overwritten"),
    WRONG_LINK("W1", "a record does not point to its predecessor"),
    OUT_OF_TURN("W2", "a backend's record is out of its turn");

    private final String invariant;
    private final String finding;

    Fault(String invariant, String finding) {
      this.invariant = invariant;
      this.finding = finding;
    }
  }

  private static final int NO_FAULT = -1;

  private static final Struct FIXED = new Struct("WAL reader");
  private static final int POSITION = FIXED.field("position", Long.BYTES);
  private static final int RECORD_START = FIXED.field("record start", Long.BYTES);
  private static final int PREVIOUS_START = FIXED.field("previous start", Long.BYTES);
  private static final int RECORDS = FIXED.field("records read", Long.BYTES);
  private static final int FAULT = FIXED.field("first fault");
  private static final int HEADER = FIXED.field("header", CHECKSUM * Integer.BYTES);

  /** Each backend's last sequence number follows. */
  private static final int SEQUENCES = FIXED.size() / Integer.BYTES;

  private final WalBuffers buffers;
  private final int backends;

  WalReader(SharedMemory memory, String name, WalSettings settings, WalBuffers buffers) {
    super(allocate(memory, name, settings.backends()));
    this.buffers = buffers;
    backends = settings.backends();
    setPosition(POSITION, settings.start());
    setPosition(RECORD_START, settings.start());
    setPlain(FAULT, NO_FAULT);
  }

  private static Address allocate(SharedMemory memory, String name, int backends) {
    Struct struct = FIXED.extend(FIXED.name());
    struct.field("sequences", backends * Integer.BYTES);
    return memory.allocate(name, struct);
  }

  long position() {
    return getPosition(POSITION);
  }

  /** Reads a page, or a part of one. */
  void readPage(long from, long upto) {
    expect(from == position(), Fault.WRONG_PLACE);
    expect(buffers.holds(from), Fault.WRONG_PAGE);
    long position = getPlain(FAULT) == NO_FAULT ? from : upto;
    while (position < upto) {
      position = readPart(position, upto);
    }
    setPosition(POSITION, upto);
  }

  /** Reads one word of a header, or else as much as there is of the rest of the record. */
  private long readPart(long position, long upto) {
    long start = getPosition(RECORD_START);
    int index = (int) (position - start) / Integer.BYTES;
    if (index < CHECKSUM) {
      setPlain(HEADER + index, buffers.word(position));
      return position + Integer.BYTES;
    }
    int length = header(LENGTH);
    if (length < WalRecord.MIN_BYTES || Integer.compareUnsigned(header(SLOT), backends) >= 0) {
      expect(false, Fault.NO_HEADER);
      return upto;
    }
    long to = Math.min(upto, start + length);
    int checksum = WalRecord.checksum(length, header(SLOT), header(SEQUENCE), header(PREVIOUS));
    expect(buffers.countsUp(position, to, checksum + index - CHECKSUM), Fault.DAMAGED);
    if (to == start + length) {
      endRecord(start, to);
    }
    return to;
  }

  private void endRecord(long start, long end) {
    expect(getPosition(HEADER + PREVIOUS) == getPosition(PREVIOUS_START), Fault.WRONG_LINK);
    int last = SEQUENCES + header(SLOT);
    expect(header(SEQUENCE) == getPlain(last) + 1, Fault.OUT_OF_TURN);
    setPlain(last, header(SEQUENCE));
    setPosition(PREVIOUS_START, start);
    setPosition(RECORD_START, end);
    setPosition(RECORDS, records() + 1);
  }

  private int header(int word) {
    return getPlain(HEADER + word);
  }

  /** Whole records read so far. */
  long records() {
    return getPosition(RECORDS);
  }

  /** Goes to where another reader is. Call at rest. */
  void catchUpWith(WalReader other) {
    for (int word = 0; word < SEQUENCES + backends; word++) {
      setPlain(word, other.getPlain(word));
    }
  }

  @SuppressWarnings("EnumOrdinal") // Shared memory holds only ints.
  private void expect(boolean holds, Fault otherwise) {
    if (!holds && getPlain(FAULT) == NO_FAULT) {
      setPlain(FAULT, otherwise.ordinal());
    }
  }

  @SuppressWarnings("EnumOrdinal")
  void throwFault() {
    if (getPlain(FAULT) != NO_FAULT) {
      Fault fault = Fault.values()[getPlain(FAULT)];
      throw new InvariantViolation(fault.invariant, fault.finding);
    }
  }
}
