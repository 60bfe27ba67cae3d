package org.lockbench.buffer;

import java.util.Objects;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/**
 * An array of pages, in the pool or on the disk. Each starts with its own tag, which proves to a
 * reader that it got the right one. Plain: the content and I/O locks guard them.
 */
final class Pages extends SharedRecord {
  private static final Struct HEADER = new Struct("Page");
  private static final int TAG = HEADER.field("tag", 8);
  private static final int DATA = HEADER.size() / Integer.BYTES;

  private final int words;
  private final int strideWords;

  Pages(SharedMemory memory, String name, int count, int words) {
    super(memory.allocate(name, struct(words), count, stride(words)).start());
    this.words = words;
    strideWords = stride(words) / Integer.BYTES;
  }

  private static Struct struct(int words) {
    Struct struct = HEADER.extend("Page");
    struct.field("data", words * Integer.BYTES);
    return struct;
  }

  /** Whole lines, because real pages share none. */
  static int stride(int words) {
    int line = SharedMemory.CACHE_LINE;
    return ((DATA + words) * Integer.BYTES + line - 1) / line * line;
  }

  long tag(int page) {
    int word = page * strideWords + TAG;
    return BufferPool.tag(getPlain(word), getPlain(word + 1));
  }

  void setTag(int page, int relation, int block) {
    setPlain(page * strideWords + TAG, relation);
    setPlain(page * strideWords + TAG + 1, block);
  }

  int word(int page, int word) {
    return getPlain(page * strideWords + DATA + Objects.checkIndex(word, words));
  }

  void setWord(int page, int word, int value) {
    setPlain(page * strideWords + DATA + Objects.checkIndex(word, words), value);
  }

  /** Opaque, for a reader with no lock, who checks the page's version afterwards. */
  long peekTag(int page) {
    int word = page * strideWords + TAG;
    return BufferPool.tag(getOpaque(word), getOpaque(word + 1));
  }

  /** Opaque, as {@link #peekTag} is. */
  int peekWord(int page, int word) {
    return getOpaque(page * strideWords + DATA + Objects.checkIndex(word, words));
  }

  void copyFrom(Pages source, int sourcePage, int page) {
    for (int word = 0; word < DATA + words; word++) {
      setPlain(page * strideWords + word, source.getPlain(sourcePage * strideWords + word));
    }
  }

  boolean matches(Pages other, int otherPage, int page) {
    for (int word = 0; word < DATA + words; word++) {
      if (getPlain(page * strideWords + word) != other.getPlain(otherPage * strideWords + word)) {
        return false;
      }
    }
    return true;
  }
}
