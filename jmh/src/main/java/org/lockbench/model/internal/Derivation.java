package org.lockbench.model.internal;

import static java.util.Comparator.comparingDouble;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;
import org.lockbench.catalog.Catalog;
import org.lockbench.model.Machine;
import org.lockbench.model.Model;

/**
 * The one way from a counter's figures for one and two threads to a machine's costs. Each cost
 * answers to one figure, and stays as it was if that is missing.
 */
public final class Derivation {
  public static final Increments LONE_STORES = new Increments("per-backend", 1);
  public static final Increments LONE_ADDS = new Increments("fetch-add", 1);
  public static final Increments LONE_SWAPS = new Increments("striped", 1);
  public static final Increments HAND_OVERS = new Increments("ticket", 2);
  public static final Increments RIVAL_SWAPS = new Increments("cas-loop", 2);
  public static final Increments RIVAL_ADDS = new Increments("fetch-add", 2);
  public static final Increments WAKE_UPS = new Increments("fifo-sleeping", 2);
  private static final Increments SPINS = new Increments("ttas", 2);

  // Two threads on one socket cannot show these three.
  private static final double NANOS_BETWEEN_SOCKETS = 150;
  private static final double COPY_PER_TRANSFER = 0.5;
  private static final double POST_PER_WAKE = 0.25;

  /** The costs bear on each other's figures, but so little that this settles them. */
  private static final int ROUNDS = 2;

  private static final Duration LENGTH = Duration.ofMillis(1);

  private enum Cost {
    ACCESS,
    ATOMIC,
    RELOAD,
    PAUSE,
    TRANSFER,
    KEEP,
    ATOMIC_RUN,
    WAKE
  }

  private final Model model = new Model();
  private final Catalog catalog = Catalog.load();
  private final Machine start;
  private final Map<Increments, Double> figures;
  private final Map<Cost, Double> costs = new EnumMap<>(Cost.class);

  private Derivation(Machine start, Map<Increments, Double> figures) {
    this.start = start;
    this.figures = figures;
    Machine.Costs nanos = start.nanos();
    set(Cost.PAUSE, nanos.pause());
    set(Cost.TRANSFER, nanos.transfer());
    set(Cost.KEEP, nanos.keep());
    set(Cost.ATOMIC_RUN, nanos.atomicRun());
    set(Cost.WAKE, nanos.wake());
  }

  /**
   * Sets the costs at which the model gives these figures.
   *
   * @param start gives the topology, and the costs that no figure does
   * @param figures must have those for one thread; any for more than two are ignored
   */
  public static Machine of(Machine start, Map<Increments, Double> figures) {
    return new Derivation(start, figures).derive();
  }

  private Machine derive() {
    // The model charges one access for the loop itself.
    set(Cost.ACCESS, figure(LONE_STORES) / 3);
    set(Cost.ATOMIC, Math.max(get(Cost.ACCESS), figure(LONE_ADDS) - get(Cost.ACCESS)));
    set(Cost.RELOAD, Math.max(0, figure(LONE_SWAPS) - figure(LONE_ADDS) - get(Cost.ACCESS)));
    for (int round = 0; round < ROUNDS; round++) {
      scale(Cost.TRANSFER, HAND_OVERS);
      double transfer = get(Cost.TRANSFER);
      if (figures.containsKey(RIVAL_SWAPS) && figures.containsKey(RIVAL_ADDS)) {
        set(Cost.ATOMIC_RUN, 0);
        // Runs of atomics can only make additions faster, so those must not be too fast already.
        search(
            Cost.KEEP,
            transfer / 16,
            transfer,
            () -> square(error(RIVAL_SWAPS)) + square(Math.min(0, error(RIVAL_ADDS))));
        search(Cost.ATOMIC_RUN, transfer / 16, transfer * 8, () -> square(error(RIVAL_ADDS)));
      }
      if (figures.containsKey(SPINS)) {
        search(Cost.PAUSE, 2, 60, () -> square(error(SPINS)));
      }
    }
    scale(Cost.WAKE, WAKE_UPS);
    return machine();
  }

  /** For a cost that its figure is nearly proportional to. */
  private void scale(Cost cost, Increments experiment) {
    for (int step = 0; step < 3 && figures.containsKey(experiment); step++) {
      set(cost, get(cost) / StrictMath.exp(error(experiment)));
    }
  }

  /** Tries all steps, since a figure jumps where one more operation fits into a visit. */
  private void search(Cost cost, double least, double most, DoubleSupplier misfit) {
    record Tried(double value, double misfit) {}
    Tried best =
        DoubleStream.iterate(least, value -> value <= most, value -> value * 1.15)
            .mapToObj(
                value -> {
                  set(cost, value);
                  return new Tried(value, misfit.getAsDouble());
                })
            .min(comparingDouble(Tried::misfit))
            .orElseThrow();
    set(cost, best.value());
  }

  /** Strict, so that every JDK derives the same machine. */
  private double error(Increments experiment) {
    Machine pair = machine().withCores(2);
    return StrictMath.log(experiment.predict(model, catalog, pair, LENGTH) / figure(experiment));
  }

  private Machine machine() {
    Machine.Costs given = start.nanos();
    return start.withCosts(
        new Machine.Costs(
            given.workUnit(),
            get(Cost.ACCESS),
            get(Cost.ATOMIC),
            get(Cost.PAUSE),
            get(Cost.TRANSFER),
            rounded(get(Cost.TRANSFER) + NANOS_BETWEEN_SOCKETS),
            rounded(get(Cost.TRANSFER) * COPY_PER_TRANSFER),
            get(Cost.KEEP),
            rounded(get(Cost.WAKE) * POST_PER_WAKE),
            get(Cost.WAKE),
            given.contextSwitch(),
            given.timeSlice(),
            get(Cost.RELOAD),
            get(Cost.ATOMIC_RUN)));
  }

  private double figure(Increments experiment) {
    return Objects.requireNonNull(figures.get(experiment), experiment::toString);
  }

  private double get(Cost cost) {
    return Objects.requireNonNull(costs.get(cost));
  }

  private void set(Cost cost, double nanos) {
    costs.put(cost, rounded(nanos));
  }

  public static double rounded(double nanos) {
    return BigDecimal.valueOf(nanos).round(new MathContext(3)).doubleValue();
  }

  private static double square(double number) {
    return number * number;
  }
}
