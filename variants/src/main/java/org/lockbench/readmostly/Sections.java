package org.lockbench.readmostly;

import org.lockbench.backend.Backend;
import org.lockbench.backend.Tally;

/**
 * The two critical sections, which are the same for every variant. Each word of a whole record
 * holds its version. The hold time passes between the first word and the others, so that an
 * intruder is seen.
 */
public final class Sections {
  /** What a section returns if it found words of two versions. */
  public static final int TORN = -1;

  static final int VERSION_MASK = Integer.MAX_VALUE;

  private final int words;
  private final int holdTime;
  private final Tally runs;

  public Sections(int words, int holdTime, int backends) {
    this.words = words;
    this.holdTime = holdTime;
    runs = new Tally(backends);
  }

  /** The length of the record. */
  public int words() {
    return words;
  }

  /** Loads every word, and returns the version or {@link #TORN}. It is safe beside a write. */
  public int read(Backend backend, Words record) {
    runs.add(backend, 1);
    int version = record.get(0);
    backend.work(holdTime);
    int differences = 0;
    for (int index = 1; index < words; index++) {
      differences |= record.scan(index) ^ version;
    }
    return differences == 0 ? version : TORN;
  }

  /**
   * Loads every word of {@code old} and stores every word of {@code next}, which may be the same
   * record. Returns the new version, or {@link #TORN}.
   */
  public int write(Backend backend, Words old, Words next) {
    runs.add(backend, 1);
    int found = old.get(0);
    int version = (found + 1) & VERSION_MASK;
    next.set(0, version);
    backend.work(holdTime);
    int differences = 0;
    for (int index = 1; index < words; index++) {
      differences |= old.get(index) ^ found;
      next.set(index, version);
    }
    return differences == 0 ? version : TORN;
  }

  /** Call at rest. */
  long runs() {
    return runs.sum();
  }
}
