package org.lockbench.sinval;

import java.util.Objects;
import org.lockbench.backend.PrivateInts;

/**
 * Invalidation messages in one backend's private memory. The queue gives their words no meaning.
 */
public final class Messages {
  /** A message is 16 bytes. */
  public static final int WORDS = 4;

  /** The count comes first, and the messages follow from index 1. */
  private static final int COUNT = 0;

  private final PrivateInts values;
  private final int capacity;

  public Messages(int capacity) {
    this.capacity = capacity;
    values = new PrivateInts(1 + capacity * WORDS);
  }

  public int count() {
    return values.get(COUNT);
  }

  public void clear() {
    values.set(COUNT, 0);
  }

  public void add(int first, int second, int third, int fourth) {
    int start = 1 + Objects.checkIndex(count(), capacity) * WORDS;
    values.set(start, first);
    values.set(start + 1, second);
    values.set(start + 2, third);
    values.set(start + 3, fourth);
    values.add(COUNT, 1);
  }

  /** One of the {@link #WORDS} words of the message at {@code index}. */
  public int word(int index, int word) {
    int start = 1 + Objects.checkIndex(index, count()) * WORDS;
    return values.get(start + Objects.checkIndex(word, WORDS));
  }
}
