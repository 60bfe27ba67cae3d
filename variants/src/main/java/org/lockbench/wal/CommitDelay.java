package org.lockbench.wal;

import java.util.function.Predicate;
import org.lockbench.backend.Backend;

/**
 * How long a flush may wait for more commits to join it.
 *
 * @param micros {@code commit_delay}
 * @param hasSiblings whether {@code commit_siblings} other backends are inside a transaction
 */
public record CommitDelay(int micros, Predicate<Backend> hasSiblings) {
  /** PostgreSQL's default. */
  public static final CommitDelay NONE = new CommitDelay(0, backend -> false);
}
