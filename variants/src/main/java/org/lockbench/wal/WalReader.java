package org.lockbench.wal;

import static org.lockbench.wal.WalRecord.CHECKSUM;
import static org.lockbench.wal.WalRecord.LENGTH;
import static org.lockbench.wal.WalRecord.PREVIOUS;
import static org.lockbench.wal.WalRecord.SEQUENCE;
import static org.lockbench.wal.WalRecord.SLOT;

import org.jspecify.annotations.Nullable;
import org.lockbench.shmem.Address;
import org.lockbench.shmem.InvariantViolation;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.Struct;

/**
 * Reads the log as recovery would, in pieces that may end inside a record, and holds it to W1, W2
 * and W4. Accesses are plain: one backend at a time reads (F3).
 *
 * <p>It keeps its first finding for later, because a backend that threw would strand its locks.
 */
final class WalReader extends PositionRecord {
  private static final Struct FIXED = new Struct("WAL reader");
  private static final int POSITION = FIXED.field("position", Long.BYTES);
  private static final int RECORD_START = FIXED.field("record start", Long.BYTES);
  private static final int PREVIOUS_START = FIXED.field("previous start", Long.BYTES);
  private static final int RECORDS = FIXED.field("records read", Long.BYTES);
  private static final int HEADER = FIXED.field("header", CHECKSUM * Integer.BYTES);

  /** Each backend's last sequence number follows. */
  private static final int SEQUENCES = FIXED.size() / Integer.BYTES;

  private final WalBuffers buffers;
  private final int backends;
  private @Nullable InvariantViolation finding;

  WalReader(SharedMemory memory, String name, WalSettings settings, WalBuffers buffers) {
    super(allocate(memory, name, settings.backends()));
    this.buffers = buffers;
    backends = settings.backends();
    setPosition(POSITION, settings.start());
    setPosition(RECORD_START, settings.start());
  }

  private static Address allocate(SharedMemory memory, String name, int backends) {
    Struct struct = FIXED.extend(FIXED.name());
    struct.field("sequences", backends * Integer.BYTES);
    return memory.allocate(name, struct);
  }

  long position() {
    return getPosition(POSITION);
  }

  /** Reads on to {@code upto}, which is on the same page or at its end. */
  void readPage(long upto) {
    long position = position();
    require("W4", buffers.holds(position), "a page was written that is not in its buffer");
    while (position < upto && finding == null) {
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
      require("W2", false, "a record was written without its header");
      return upto;
    }
    long to = Math.min(upto, start + length);
    int checksum = WalRecord.checksum(length, header(SLOT), header(SEQUENCE), header(PREVIOUS));
    require(
        "W2",
        buffers.countsUp(position, to, checksum + index - CHECKSUM),
        "a record was written before it was copied, or was overwritten");
    if (to == start + length) {
      endRecord(start, to);
    }
    return to;
  }

  private void endRecord(long start, long end) {
    require(
        "W1",
        getPosition(HEADER + PREVIOUS) == getPosition(PREVIOUS_START),
        "a record does not point to its predecessor");
    int last = SEQUENCES + header(SLOT);
    require("W2", header(SEQUENCE) == getPlain(last) + 1, "a backend's record is out of its turn");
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

  void require(String invariant, boolean holds, String what) {
    if (!holds && finding == null) {
      finding = new InvariantViolation(invariant, what);
    }
  }

  void throwFinding() {
    if (finding != null) {
      throw finding;
    }
  }
}
