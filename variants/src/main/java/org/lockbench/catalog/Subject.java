package org.lockbench.catalog;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * One contended structure behind one narrow interface. Ask a {@link Catalog} for its variants.
 *
 * @param <F> what each variant supplies
 */
public final class Subject<F> {
  private static final Map<Class<?>, Subject<?>> BY_DEFINITION = new ConcurrentHashMap<>();

  private final SubjectDefinition<F> definition;

  private Subject(SubjectDefinition<F> definition) {
    this.definition = definition;
  }

  /**
   * The one subject of this definition's class. It asks the definition nothing yet, so two subjects
   * may be built on each other.
   */
  @SuppressWarnings("unchecked") // A class implements the interface for one F only.
  public static <F> Subject<F> of(SubjectDefinition<F> definition) {
    return (Subject<F>)
        BY_DEFINITION.computeIfAbsent(definition.getClass(), type -> new Subject<>(definition));
  }

  public SubjectDefinition<F> definition() {
    return definition;
  }

  public String name() {
    return definition.name();
  }

  /** What the structure is, and what every variant of it guarantees. */
  public String description() {
    return definition.description();
  }

  /** The name of the variant that the patch replaced. */
  public String before() {
    return definition.before();
  }

  /** The name of the variant that the patch introduced. */
  public String after() {
    return definition.after();
  }

  /** All of them, starting with {@code thinkTime}. */
  public List<Setting<?>> settings() {
    return Stream.concat(Stream.of(Setting.THINK_TIME), definition.settings().stream()).toList();
  }

  @Override
  public String toString() {
    return name();
  }
}
