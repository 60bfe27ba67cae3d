package org.lockbench.run;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.Variant;
import org.lockbench.workload.Scenario;

/** Says which plug-in variants a run cannot catch letting two threads in at once. */
final class PluginNotices {
  private static final Catalog WITHOUT_JARS = Catalog.load(List.of());

  private PluginNotices() {}

  /** One whole line for each plug-in variant that no scenario runs on several threads. */
  static List<String> of(List<Scenario> scenarios) {
    Map<String, Integer> mostThreads = new LinkedHashMap<>();
    for (Scenario scenario : scenarios) {
      pluginVariants(scenario)
          .forEach(name -> mostThreads.merge(name, scenario.threads(), Math::max));
    }
    return mostThreads.entrySet().stream()
        .filter(variant -> variant.getValue() == 1)
        .map(
            variant ->
                "warning: the plug-in variant "
                    + variant.getKey()
                    + " is measured on one thread only, so its exclusion goes untested; measure it"
                    + " on more threads, and run the checks in docs/plugins.md")
        .toList();
  }

  /** The measured variant and those underneath it, such as {@code lwlock/mine}. */
  static List<String> pluginVariants(Scenario scenario) {
    List<String> names = new ArrayList<>();
    for (Subject<?> subject : scenario.catalog().subjects()) {
      String used =
          subject.equals(scenario.subject())
              ? scenario.variant()
              : scenario.values().get(subject.name());
      for (Variant<?> variant : scenario.catalog().variants(subject)) {
        if (variant.name().equals(used) && !isBuiltIn(subject, variant)) {
          names.add(subject + "/" + variant);
        }
      }
    }
    return names;
  }

  /** Every catalog has the plug-ins on the class path, but their code lies elsewhere than ours. */
  private static boolean isBuiltIn(Subject<?> subject, Variant<?> variant) {
    return WITHOUT_JARS.variants(subject).stream()
            .anyMatch(known -> known.name().equals(variant.name()))
        && Objects.equals(
            variant.factory().getClass().getProtectionDomain().getCodeSource(),
            Catalog.class.getProtectionDomain().getCodeSource());
  }
}
