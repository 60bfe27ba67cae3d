package org.lockbench.model;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.lockbench.catalog.Trait;
import org.lockbench.workload.Scenario;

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
    return Stream.of(Trait.JAVA_OBJECTS, Trait.WAITS_OUTSIDE_BACKEND)
        .filter(scenario.traits()::contains)
        .findFirst()
        .map(
            trait ->
                trait == Trait.JAVA_OBJECTS
                    ? "keeps shared state in Java objects"
                    : "waits by its own means")
        .or(() -> PluginCheck.bypass(scenario))
        .map(how -> "it, or a variant under it, " + how + ", which the model cannot see");
  }

  /**
   * The same arguments give the same outcome on every JDK.
   *
   * @throws IllegalStateException if the workload throws, hangs or breaks an invariant
   */
  public Outcome simulate(Scenario scenario, Machine machine, long seed, Duration length) {
    Optional<String> refusal = refusal(scenario);
    if (refusal.isPresent()) {
      throw new IllegalArgumentException("cannot predict " + scenario + ": " + refusal.get());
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
