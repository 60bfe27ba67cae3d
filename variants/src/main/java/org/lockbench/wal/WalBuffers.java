package org.lockbench.wal;

import static org.lockbench.wal.WalRecord.CHECKSUM;

import java.util.Arrays;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Tally;
import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/**
 * The ring of pages. Their words are plain: an inserter owns the bytes that it reserved, and the
 * variant orders its copy after the page's zeroing and before the page's write.
 */
public final class WalBuffers extends SharedRecord {
  private final int pageBytes;
  private final long ringBytes;
  private final Xlblocks xlblocks;
  private final WalRecord[] records;
  private final Tally recordsAssembled;
  private final Tally bytesAssembled;

  WalBuffers(SharedMemory memory, WalSettings settings) {
    super(allocatePages(memory, settings));
    pageBytes = settings.pageBytes();
    ringBytes = (long) settings.pages() * pageBytes;
    xlblocks = new Xlblocks(memory, settings);
    records = new WalRecord[settings.backends()];
    Arrays.setAll(records, WalRecord::new);
    recordsAssembled = new Tally(settings.backends());
    bytesAssembled = new Tally(settings.backends());
  }

  private static Address allocatePages(SharedMemory memory, WalSettings settings) {
    Struct page = new Struct("WAL page");
    page.field("records", settings.pageBytes());
    return memory.allocate("WAL page", page, settings.pages(), settings.pageBytes()).at(0);
  }

  /** Begins the backend's next record, which it must go on to insert. It needs no lock. */
  public WalRecord assemble(Backend backend, int length) {
    WalRecord record = records[backend.slot()];
    record.assemble(backend, length);
    recordsAssembled.add(backend, 1);
    bytesAssembled.add(backend, record.length());
    return record;
  }

  /** Copies the part of a record that lies on one page, and returns where it ends. */
  public long copy(WalRecord record, long from) {
    long to = Math.min(record.end(), pageEnd(from));
    int index = (int) (from - record.start()) / Integer.BYTES;
    int word = wordOf(from);
    int end = word + (int) (to - from) / Integer.BYTES;
    for (; index < CHECKSUM && word < end; word++) {
      setPlain(word, record.word(index++));
    }
    int offset = record.word(CHECKSUM) + index - CHECKSUM - word;
    for (; word < end; word++) {
      setPlain(word, offset + word);
    }
    return to;
  }

  /** Gives a buffer to the page that starts here. The buffer's old page must be written (W4). */
  public void initialize(long pageStart) {
    int first = wordOf(pageStart);
    for (int word = first; word < first + pageBytes / Integer.BYTES; word++) {
      setPlain(word, 0);
    }
    xlblocks.setEnd(bufferOf(pageStart), pageEnd(pageStart));
  }

  /** Whether the page of this position is in its buffer. It needs no lock. */
  public boolean holds(long position) {
    return xlblocks.hasEnd(bufferOf(position), pageEnd(position));
  }

  public long pageStart(long position) {
    return position & -pageBytes;
  }

  public long pageEnd(long position) {
    return pageStart(position) + pageBytes;
  }

  /** The end of the page that this position's page replaces in the ring. */
  public long oldPageEnd(long position) {
    return pageEnd(position) - ringBytes;
  }

  int word(long position) {
    return getPlain(wordOf(position));
  }

  /** Whether the words between two positions of one page count up from {@code first}. */
  boolean countsUp(long from, long to, int first) {
    int word = wordOf(from);
    int end = word + (int) (to - from) / Integer.BYTES;
    int offset = first - word;
    int differences = 0;
    for (; word < end; word++) {
      differences |= getPlain(word) ^ (offset + word);
    }
    return differences == 0;
  }

  /** Call at rest. */
  long recordsAssembled() {
    return recordsAssembled.sum();
  }

  /** Call at rest. */
  long bytesAssembled() {
    return bytesAssembled.sum();
  }

  private int wordOf(long position) {
    return (int) (position & (ringBytes - 1)) / Integer.BYTES;
  }

  private int bufferOf(long position) {
    return (int) (position & (ringBytes - 1)) >>> Integer.numberOfTrailingZeros(pageBytes);
  }

  /** The end of each buffer's page, packed. A buffer that never had one holds 0. */
  private static final class Xlblocks extends SharedRecord {
    private static final int WORDS = Long.BYTES / Integer.BYTES;
    private static final Struct STRUCT = new Struct("XLogRecPtr");
    private static final int END = STRUCT.field("end", Long.BYTES);

    Xlblocks(SharedMemory memory, WalSettings settings) {
      super(memory.allocate("xlblocks", STRUCT, settings.pages(), STRUCT.size()).at(0));
    }

    /** Release: pairs with {@link #hasEnd}, or a late zero could wipe out a record. */
    void setEnd(int buffer, long end) {
      setRelease(buffer * WORDS + END, Positions.pack(end));
    }

    /** Acquire: pairs with {@link #setEnd}. */
    boolean hasEnd(int buffer, long end) {
      return getAcquire(buffer * WORDS + END) == Positions.pack(end);
    }
  }
}
