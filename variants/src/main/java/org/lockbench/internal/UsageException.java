package org.lockbench.internal;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The user asked for something impossible, and the message says why in one line. Any other
 * exception is a failure of a check or a bug of ours.
 */
public final class UsageException extends IllegalArgumentException {
  /** A name that is none of its choices, and may be a slip for one of them. */
  public record Unknown(String name, List<String> choices) {}

  private final @Nullable Unknown unknown;

  public UsageException(String message) {
    this(message, null, null);
  }

  public UsageException(String message, @Nullable Throwable cause) {
    this(message, cause, null);
  }

  private UsageException(String message, @Nullable Throwable cause, @Nullable Unknown unknown) {
    super(message, cause);
    this.unknown = unknown;
  }

  /** Reads "{@code problem} 'name'; choose from …". */
  public static UsageException unknown(String problem, String name, Collection<?> choices) {
    List<String> names = choices.stream().map(Object::toString).toList();
    String message = problem + " '" + name + "'; choose from " + String.join(", ", names);
    return new UsageException(message, null, new Unknown(name, names));
  }

  public Optional<Unknown> unknown() {
    return Optional.ofNullable(unknown);
  }
}
