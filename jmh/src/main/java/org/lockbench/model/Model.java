package org.lockbench.model;

import static java.util.stream.Collectors.toSet;
import static org.lockbench.workload.internal.ControlWorkload.CONTROL;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.Trait;
import org.lockbench.catalog.Variant;
import org.lockbench.internal.UsageException;
import org.lockbench.workload.Scenario;
import org.lockbench.workload.internal.VariantInUse;

/** Runs scenarios on modelled machines. Several threads may share one. */
public final class Model {
  private final Function<Experiment, Outcome> engine;

  /** With the plug-ins that {@code Catalog.load()} finds now. */
  @SuppressWarnings("unchecked") // The type cannot be named here: it belongs to the other loader.
  public Model() {
    try {
      engine =
          (Function<Experiment, Outcome>)
              new SeamLoader().loadClass(SeamLoader.ENGINE).getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot load the model's engine", e);
    }
  }

  /** Why the model cannot see all that this scenario does, if it cannot. */
  public static Optional<String> refusal(Scenario scenario) {
    if (scenario.subject().settings().contains(CONTROL)
        && !CONTROL.defaultValue().equals(scenario.values().get(CONTROL.name()))) {
      return Optional.of("a control measures the real machine and JMH");
    }
    Catalog catalog = scenario.catalog();
    List<VariantInUse> used = VariantInUse.all(catalog, scenario.subject(), scenario.values());
    return used.stream()
        .flatMap(each -> bypass(catalog, each).map(how -> each.variant() + " " + how).stream())
        .findFirst()
        .or(() -> declared(scenario.traits()).map(how -> "a variant underneath " + how))
        .or(() -> workloadBypass(catalog, used.get(0)))
        .map(why -> why + ", which the model cannot see");
  }

  /** Only a plug-in's code is read: a built-in variant declares its traits. */
  private static Optional<String> bypass(Catalog catalog, VariantInUse used) {
    Class<?> factory = used.variant().factory().getClass();
    return declared(used.variant().traits())
        .or(() -> used.plugin().flatMap(jar -> PluginCheck.bypass(factory, rivals(catalog, used))));
  }

  private static Optional<String> workloadBypass(Catalog catalog, VariantInUse measured) {
    Subject<?> subject = measured.subject();
    return catalog
        .pluginOf(subject)
        .flatMap(
            jar -> PluginCheck.bypass(subject.definition().getClass(), rivals(catalog, measured)))
        .map(how -> "the workload of " + subject + " " + how);
  }

  private static Set<String> rivals(Catalog catalog, VariantInUse used) {
    return catalog.variants(used.subject()).stream()
        .map(Variant::name)
        .filter(name -> !name.equals(used.variant().name()))
        .collect(toSet());
  }

  private static Optional<String> declared(Set<Trait> traits) {
    if (traits.contains(Trait.JAVA_OBJECTS)) {
      return Optional.of("keeps shared state in Java objects");
    }
    return traits.contains(Trait.WAITS_OUTSIDE_BACKEND)
        ? Optional.of("waits by its own means")
        : Optional.empty();
  }

  /**
   * The same arguments give the same outcome on every JDK.
   *
   * @throws IllegalStateException if the workload throws, hangs or breaks an invariant
   */
  public Outcome simulate(Scenario scenario, Machine machine, long seed, Duration length) {
    Optional<String> refusal = refusal(scenario);
    if (refusal.isPresent()) {
      throw new UsageException("cannot predict " + scenario + ": " + refusal.get());
    }
    return engine.apply(
        new Experiment(
            scenario.subject().name(),
            scenario.withWorkUnit(machine.nanos().workUnit()).valuesInUnits(),
            scenario.threads(),
            machine,
            seed,
            length));
  }
}
