package org.lockbench.model;

import static org.lockbench.counter.CounterSubject.COUNTER;
import static org.lockbench.spinlock.SpinlockSubject.SPINLOCK;

import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.function.IntConsumer;
import java.util.stream.DoubleStream;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Subject;
import org.lockbench.counter.Counter;
import org.lockbench.model.internal.Derivation;
import org.lockbench.model.internal.Increments;
import org.lockbench.shmem.SharedMemory;

/** Measures one figure of a counter on this machine. */
final class Probe implements Bouts.Race {
  /** Each loop is timed twice this often. The first half lets the JIT compile it. */
  private static final int ROUNDS = 101;

  /** So few that most rounds fit into a time slice. */
  private static final int REPEATS = 20_000;

  /** The partner's count lies in the middle of its array, on a line of its own. */
  private static final int THEIRS = SharedMemory.PADDED_LINE / Long.BYTES;

  private final Counter counter;
  private final Backends backends;

  /** Increments between two looks at the clock, which takes as long as several of them. */
  private final int batch;

  private final AtomicLongArray progress = new AtomicLongArray(2 * THEIRS);
  private volatile boolean racing;
  private long theirsSeen;
  private long incrementsInBout;

  Probe(Increments experiment) {
    SharedMemory memory = SharedMemory.aligned(0);
    backends = new Backends(memory, 2, 0);
    counter =
        factory(COUNTER, experiment.variant())
            .create(memory, 2, () -> factory(SPINLOCK, experiment.spinlock()).create(memory));
    batch = experiment.equals(Derivation.WAKE_UPS) ? 1 : 128;
  }

  private static <F> F factory(Subject<F> subject, String variant) {
    return Catalog.load().variant(subject, variant).factory();
  }

  static double workUnit() {
    return each(new Backends(SharedMemory.aligned(0), 1, 0).get(0)::work);
  }

  static double pause() {
    return each(
        count -> {
          for (int i = 0; i < count; i++) {
            Thread.onSpinWait();
          }
        });
  }

  double alone() {
    return each(count -> increment(backends.get(0), count));
  }

  /** Empty if the two threads too seldom ran at once. */
  OptionalDouble racing() {
    racing = true;
    CompletableFuture<?> partner =
        CompletableFuture.runAsync(this::race, task -> new Thread(task).start());
    try {
      double[] bouts = new Bouts(System::nanoTime).run(this);
      return bouts.length == 0 ? OptionalDouble.empty() : OptionalDouble.of(median(bouts));
    } finally {
      racing = false;
      partner.join();
    }
  }

  private void race() {
    for (long done = batch; racing; done += batch) {
      increment(backends.get(1), batch);
      // Opaque: the count publishes nothing else.
      progress.setOpaque(THEIRS, done);
    }
  }

  @Override
  public boolean batch() {
    increment(backends.get(0), batch);
    long theirs = progress.getOpaque(THEIRS) - theirsSeen;
    theirsSeen += theirs;
    incrementsInBout += batch + theirs;
    return theirs > 0;
  }

  @Override
  public double finish(long nanos) {
    double figure = 2.0 * nanos / incrementsInBout;
    incrementsInBout = 0;
    return figure;
  }

  private void increment(Backend backend, int count) {
    for (int i = 0; i < count; i++) {
      counter.increment(backend);
    }
  }

  /** Nanoseconds for one of the repeats that the loop is asked for. */
  private static double each(IntConsumer loop) {
    double[] rounds = DoubleStream.generate(() -> round(loop)).limit(2 * ROUNDS).toArray();
    return median(Arrays.copyOfRange(rounds, ROUNDS, rounds.length));
  }

  private static double round(IntConsumer loop) {
    long start = System.nanoTime();
    loop.accept(REPEATS);
    return (double) (System.nanoTime() - start) / REPEATS;
  }

  private static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }
}
