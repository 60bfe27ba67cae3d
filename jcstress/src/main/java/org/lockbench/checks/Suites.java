package org.lockbench.checks;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.Variant;
import org.lockbench.internal.UsageException;

/** Finds each subject's checks: ours, and those that came in a jar with it or with its variants. */
final class Suites {
  private static final String OUR_PACKAGES = "org.lockbench.checks.";

  /** Every workload checks its own invariants, so these need no code of a plug-in's. */
  private static final List<Check> SOAKS =
      List.of(Check.soak("soak-2", 2, Map.of()), Check.soak("soak-8", 8, Map.of()));

  private final Map<Class<?>, Suite> made = new ConcurrentHashMap<>();
  private final Catalog catalog;

  Suites(Catalog catalog) {
    this.catalog = catalog;
  }

  /** Of two checks with one name the plug-in's wins, so that no later release can break it. */
  Suite of(Subject<?> subject) {
    Map<String, Check> checks = new LinkedHashMap<>();
    List<SeededBug> bugs = new ArrayList<>();
    if (catalog.pluginOf(subject).isPresent()) {
      SOAKS.forEach(soak -> checks.put(soak.name, soak));
    }
    for (ServiceLoader.Provider<SuiteDefinition> provider : providersNear(subject)) {
      Suite suite = made.computeIfAbsent(provider.type(), type -> make(provider));
      if (suite.subject().equals(subject)) {
        boolean ours = provider.type().getName().startsWith(OUR_PACKAGES);
        suite.checks().stream()
            // A plug-in's variant may have taken the name of one that a check is only for.
            .filter(check -> !ours || check.only.isEmpty() || catalog.pluginJars().isEmpty())
            .forEach(check -> checks.put(check.name, check));
        bugs.addAll(suite.bugs());
      }
    }
    for (Check check : List.copyOf(checks.values())) {
      check.ordering().ifPresent(twin -> checks.putIfAbsent(twin.name, twin));
    }
    return new Suite(subject, List.copyOf(checks.values()), bugs);
  }

  /** Each jar has a class loader of its own, which lists our suites before the jar's. */
  private List<ServiceLoader.Provider<SuiteDefinition>> providersNear(Subject<?> subject) {
    Map<Class<?>, ServiceLoader.Provider<SuiteDefinition>> byType = new LinkedHashMap<>();
    Stream.<Object>concat(
            Stream.of(subject.definition()),
            catalog.variants(subject).stream().map(Variant::factory))
        .map(part -> part.getClass().getClassLoader())
        .distinct()
        .flatMap(loader -> ServiceLoader.load(SuiteDefinition.class, loader).stream())
        .forEach(provider -> byType.putIfAbsent(provider.type(), provider));
    return List.copyOf(byType.values());
  }

  private static Suite make(ServiceLoader.Provider<SuiteDefinition> provider) {
    try {
      return provider.get().suite();
    } catch (Throwable failure) {
      throw new UsageException(
          "cannot load the checks in " + Project.locationOf(provider.type()) + ": " + failure,
          failure);
    }
  }
}
