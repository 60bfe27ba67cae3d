package org.lockbench.workload.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.Variant;
import org.lockbench.catalog.internal.Wrapper;

/**
 * The measured variant, or one that a setting puts underneath it.
 *
 * @param plugin as {@link Catalog#pluginOf(Subject, Variant)} names it
 */
public record VariantInUse(Subject<?> subject, Variant<?> variant, Optional<String> plugin) {

  /** The measured one first. A parameter that {@code values} lacks has its default. */
  public static List<VariantInUse> all(
      Catalog catalog, Subject<?> subject, Map<String, String> values) {
    List<VariantInUse> used = new ArrayList<>();
    String measured = values.getOrDefault(Build.VARIANT, subject.before());
    used.add(of(catalog, subject, measured));
    for (Wrapper wrapper : Wrapper.of(subject)) {
      wrapper.innerOf(measured).ifPresent(inner -> used.add(of(catalog, wrapper.wrapped(), inner)));
    }
    for (Setting<?> setting : subject.settings()) {
      String name = values.getOrDefault(setting.name(), setting.defaultValue());
      setting
          .builtOn()
          .or(() -> namesake(catalog, setting, name))
          .ifPresent(below -> used.add(of(catalog, below, name)));
    }
    return used;
  }

  /** A setting that may leave the choice to the workload shows its subject by its name alone. */
  private static Optional<Subject<?>> namesake(Catalog catalog, Setting<?> setting, String value) {
    return catalog.subjects().stream()
        .filter(subject -> subject.name().equals(setting.name()))
        .filter(
            subject ->
                catalog.variants(subject).stream().anyMatch(each -> each.name().equals(value)))
        .findFirst();
  }

  private static VariantInUse of(Catalog catalog, Subject<?> subject, String name) {
    Variant<?> variant = catalog.variant(subject, name);
    return new VariantInUse(subject, variant, catalog.pluginOf(subject, variant));
  }

  @Override
  public String toString() {
    return subject + "/" + variant;
  }
}
