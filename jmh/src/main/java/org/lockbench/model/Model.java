package org.lockbench.model;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.Trait;
import org.lockbench.catalog.Variant;
import org.lockbench.internal.UsageException;
import org.lockbench.workload.Scenario;
import org.lockbench.workload.Workloads;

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
    if (!scenario.values().getOrDefault("control", "none").equals("none")) {
      return Optional.of("a control measures the real machine and JMH");
    }
    // A release's parts are not named among the values, but none of them bypasses the seams.
    for (Subject<?> subject : scenario.catalog().subjects()) {
      String parameter = subject.equals(scenario.subject()) ? Workloads.VARIANT : subject.name();
      for (Variant<?> variant : scenario.catalog().variants(subject)) {
        Optional<String> bypass =
            variant.name().equals(scenario.values().get(parameter))
                ? bypass(variant)
                : Optional.empty();
        if (bypass.isPresent()) {
          return Optional.of(variant + " " + bypass.get() + ", which the model cannot see");
        }
      }
    }
    return Optional.empty();
  }

  private static Optional<String> bypass(Variant<?> variant) {
    if (variant.traits().contains(Trait.JAVA_OBJECTS)) {
      return Optional.of("keeps shared state in Java objects");
    }
    if (variant.traits().contains(Trait.WAITS_OUTSIDE_BACKEND)) {
      return Optional.of("waits by its own means");
    }
    return PluginCheck.bypass(variant.factory().getClass());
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
            scenario.values(),
            scenario.threads(),
            machine,
            seed,
            length));
  }
}
