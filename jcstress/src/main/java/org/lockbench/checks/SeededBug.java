package org.lockbench.checks;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A few-line edit of the real source, which one of the ordinary checks must catch. */
public final class SeededBug {
  record Edit(String file, String original, String replacement) {}

  final String name;
  final String variant;
  final String check;
  final List<Edit> edits = new ArrayList<>();
  @Nullable String history;

  /**
   * A bug that {@code check} must find in {@code variant}. A model looks for it on the weak memory,
   * unless the variant is beyond the ordering checker's reach.
   */
  public SeededBug(String name, String variant, String check) {
    this.name = name;
    this.variant = variant;
    this.check = check;
  }

  /**
   * Replaces text that occurs exactly once, whatever its white space. Only edited files are
   * recompiled, so a changed constant does not reach other files.
   *
   * @param file the path below {@code org/lockbench}, such as {@code pin/CasPin.java}
   */
  public SeededBug edit(String file, String original, String replacement) {
    edits.add(new Edit(file, original, replacement));
    return this;
  }

  /** Marks a bug that PostgreSQL had, with the commit that brought or fixed it. */
  public SeededBug real(String where) {
    history = where;
    return this;
  }

  /**
   * Has no effect.
   *
   * @deprecated name a model as the bug's check: its ordering check needs no weak hardware
   */
  @Deprecated
  @SuppressWarnings("InlineMeSuggester") // Its annotation would be a dependency.
  public SeededBug needsWeakHardware() {
    return this;
  }
}
