package org.lockbench.workload.internal;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Subject;
import org.lockbench.internal.Patience;
import org.lockbench.internal.PluginFailure;
import org.lockbench.internal.UsageException;

/**
 * The plug-ins whose code a workload runs: those of its subject, its variant and the variants
 * underneath.
 *
 * @param jars as {@link Catalog#pluginOf(Subject)} names them
 */
public record PluginsInUse(List<String> jars) {
  /** A parameter that {@code values} lacks has its default. */
  public static PluginsInUse of(Catalog catalog, Subject<?> subject, Map<String, String> values) {
    Stream<String> ofVariants =
        VariantInUse.all(catalog, subject, values).stream().flatMap(used -> used.plugin().stream());
    return new PluginsInUse(
        Stream.concat(ofVariants, catalog.pluginOf(subject).stream()).distinct().toList());
  }

  public boolean any() {
    return !jars.isEmpty();
  }

  /** Such as "spinlock/mine (from /home/me/mine.jar)", or just the name if all is built in. */
  public String label(Object name) {
    return name + (any() ? " (from " + String.join(" and ", jars) + ")" : "");
  }

  /** Builds something. If a plug-in takes part, a throw or a hang becomes a line that names it. */
  public <T> T guard(Object name, Supplier<T> building) {
    if (!any()) {
      return building.get();
    }
    try {
      return Patience.call(building::get);
    } catch (ExecutionException e) {
      Throwable thrown = Objects.requireNonNull(e.getCause());
      throw thrown instanceof UsageException badValue
          ? badValue
          : PluginFailure.of("cannot build " + label(name), thrown);
    }
  }
}
