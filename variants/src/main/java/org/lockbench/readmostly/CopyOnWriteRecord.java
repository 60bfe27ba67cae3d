package org.lockbench.readmostly;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.lockbench.backend.Backend;

/**
 * The scheme of {@code CopyOnWriteArrayList}: a writer fills a new array under a monitor and
 * publishes it. A reader never waits, and the collector frees an array after its last reader.
 */
final class CopyOnWriteRecord implements ReadMostly {
  private static final VarHandle WORD = MethodHandles.arrayElementVarHandle(int[].class);

  /** Not this object, whose line every reader loads. */
  private final Object writers = new Object();

  private final Sections sections;
  private volatile int[] current;

  CopyOnWriteRecord(Parts parts) {
    sections = parts.sections();
    current = new int[sections.words()];
  }

  @Override
  public int read(Backend backend) {
    return sections.read(backend, new Copy(current));
  }

  @Override
  public int write(Backend backend) {
    int[] next = new int[sections.words()];
    synchronized (writers) {
      int version = sections.write(backend, new Copy(current), new Copy(next));
      current = next;
      return version;
    }
  }

  /** A view that never escapes, so that the JIT need not allocate it. */
  private static final class Copy implements Words {
    private final int[] words;

    Copy(int[] words) {
      this.words = words;
    }

    @Override
    public int get(int index) {
      return (int) WORD.getOpaque(words, index);
    }

    @Override
    public int scan(int index) {
      return words[index];
    }

    @Override
    public void set(int index, int value) {
      WORD.setOpaque(words, index, value);
    }
  }
}
