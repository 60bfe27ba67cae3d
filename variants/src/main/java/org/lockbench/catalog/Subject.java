package org.lockbench.catalog;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * One contended structure behind one narrow interface. Ask a {@link Catalog} for its variants.
 *
 * @param <F> what each variant supplies
 */
public final class Subject<F> {
  private final String name;
  private final String description;
  private final String before;
  private final String after;
  final List<Variant<F>> builtIn;

  /** Makes the variants that carry a number in their name, and so cannot all be listed. */
  final Function<String, Optional<Variant<F>>> family;

  Subject(String name, String description, String before, String after, List<Variant<F>> builtIn) {
    this(name, description, before, after, builtIn, unused -> Optional.empty());
  }

  Subject(
      String name,
      String description,
      String before,
      String after,
      List<Variant<F>> builtIn,
      Function<String, Optional<Variant<F>>> family) {
    this.name = name;
    this.description = description;
    this.before = before;
    this.after = after;
    this.builtIn = builtIn;
    this.family = family;
  }

  public String name() {
    return name;
  }

  /** What the structure is, and what every variant of it guarantees. */
  public String description() {
    return description;
  }

  /** The name of the variant that the patch replaced. */
  public String before() {
    return before;
  }

  /** The name of the variant that the patch introduced. */
  public String after() {
    return after;
  }

  @Override
  public String toString() {
    return name;
  }
}
