package org.lockbench.catalog;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/**
 * A variant of {@code pgbench}: one variant of each of the other subjects.
 *
 * @param variants variant names by subject name
 * @param clogBuffers as that release would size the CLOG for 8 GB of shared buffers
 * @param version whose executor runs the statements, as 906 stands for 9.6 and 1700 for 17
 */
public record Release(Map<String, String> variants, int clogBuffers, int version) {
  public Release {
    variants = Map.copyOf(variants);
  }

  /** With the executor of 9.4. */
  public Release(Map<String, String> variants, int clogBuffers) {
    this(variants, clogBuffers, 904);
  }

  public String variantOf(Subject<?> subject) {
    return Objects.requireNonNull(variants.get(subject.name()), subject.name());
  }

  public Release with(Subject<?> subject, String variant) {
    Map<String, String> changed = new HashMap<>(variants);
    changed.put(subject.name(), variant);
    return new Release(changed, clogBuffers, version);
  }

  public Release withClogBuffers(int buffers) {
    return new Release(variants, buffers, version);
  }

  public Release withVersion(int number) {
    return new Release(variants, clogBuffers, number);
  }
}
