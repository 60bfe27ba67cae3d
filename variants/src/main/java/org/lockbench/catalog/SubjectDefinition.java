package org.lockbench.catalog;

import java.util.List;
import java.util.Optional;
import org.lockbench.backend.Event;
import org.lockbench.shmem.LayoutClaim;

/**
 * Everything about one subject. A jar names its public class in {@code
 * META-INF/services/org.lockbench.catalog.SubjectDefinition}, as lockbench does for its own.
 *
 * @param <F> what each variant supplies, usually a factory
 */
public interface SubjectDefinition<F> {
  /** From 1 to 40 lower-case letters, digits or hyphens, starting with a letter. */
  String name();

  /** What the structure is, and what every variant of it guarantees. */
  String description();

  /** The name of the baseline, which the patch replaced. */
  String before();

  /** The name of the variant that the patch introduced. */
  String after();

  List<Variant<F>> variants();

  /** A variant that is too rare to list, or one of a family that has a number in its name. */
  default Optional<Variant<F>> unlistedVariant(String name) {
    return Optional.empty();
  }

  /** Those besides {@code thinkTime}, which every subject has. */
  List<Setting<?>> settings();

  /** Those besides CAS retries, spins, sleeps and parks, which every subject reports. */
  default List<Event> events() {
    return List.of();
  }

  /** Where the variants' records must lie, if that is the point of them. */
  default List<LayoutClaim> layouts() {
    return List.of();
  }

  /** Builds the structure, in a fixed order. It is called many times, and must not block. */
  Workload workload(Setup setup);
}
