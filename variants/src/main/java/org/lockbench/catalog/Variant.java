package org.lockbench.catalog;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.lockbench.internal.UsageException;

/**
 * One way to lock a subject.
 *
 * @param <F> what the subject needs in order to build it
 */
public final class Variant<F> {
  /** Names become file names and items of comma-separated lists. */
  private static final Pattern NAME = Pattern.compile("[a-z0-9][a-z0-9.-]{0,63}");

  private final String name;
  private final String description;
  private final String origin;
  private final F factory;
  private final Set<Trait> traits = EnumSet.noneOf(Trait.class);

  /**
   * Describes a variant.
   *
   * @param origin the release, commit or thread that it comes from
   */
  public Variant(String name, String description, String origin, F factory, Trait... traits) {
    if (!NAME.matcher(name).matches()) {
      throw new UsageException(
          "variant name '"
              + name
              + "' must be 1 to 64 lower-case letters, digits, dots or hyphens");
    }
    this.name = name;
    this.description = Objects.requireNonNull(description, "description");
    this.origin = Objects.requireNonNull(origin, "origin");
    this.factory = Objects.requireNonNull(factory, "factory");
    Collections.addAll(this.traits, traits);
  }

  public String name() {
    return name;
  }

  public String description() {
    return description;
  }

  public String origin() {
    return origin;
  }

  public F factory() {
    return factory;
  }

  public Set<Trait> traits() {
    return Collections.unmodifiableSet(traits);
  }

  @Override
  public String toString() {
    return name;
  }
}
