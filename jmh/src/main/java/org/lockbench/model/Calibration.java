package org.lockbench.model;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.DoubleSupplier;
import java.util.function.IntConsumer;
import java.util.stream.DoubleStream;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.internal.UsageException;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/** Times the local machine's primitives, through the seams. It runs no variant and no workload. */
public final class Calibration {
  /** Each probe is run twice this often. The first half lets the JIT compile it. */
  private static final int ROUNDS = 21;

  private static final int REPEATS = 200_000;
  private static final int WAKE_UPS = 300;

  /** Long enough for a thread to park and for its CPU to go idle. */
  private static final long PARKING_NANOS = 50_000;

  /** A bound for machines on which one thread can starve the other of the line. */
  private static final double LONGEST_KEEP_NANOS = 2000;

  /** Reading the clock takes as long as several of the steps that are being timed. */
  private static final int TRIPS_PER_BATCH = 64;

  private static final int ADDS_PER_BATCH = 256;

  private final SharedMemory memory = SharedMemory.aligned(0);
  private final Word word = new Word(memory);
  private final Backends backends = new Backends(memory, 2, 0);

  private volatile boolean racing;

  private Calibration() {}

  /**
   * Takes every CPU for a core, on one socket.
   *
   * @throws IllegalStateException if two threads cannot run at once, or a cost is not credible
   */
  public static Machine measure() {
    int cpus = Runtime.getRuntime().availableProcessors();
    if (cpus < 2) {
      throw new IllegalStateException("a line needs two CPUs to move between, and there is one");
    }
    String architecture = System.getProperty("os.arch");
    boolean longLines =
        architecture.startsWith("ppc")
            || (architecture.equals("aarch64") && System.getProperty("os.name").startsWith("Mac"));
    int cores = Math.min(cpus, Machine.MAX_CORES);
    return new Machine(
        "local",
        "Calibrated on " + cpus + " " + architecture + " CPUs",
        cores,
        cores,
        List.of(1.0),
        longLines ? 128 : 64,
        credibleCosts());
  }

  /** A cost outside a machine's limits is no mistake of the user's. */
  private static Machine.Costs credibleCosts() {
    try {
      return new Calibration().costs();
    } catch (UsageException outOfRange) {
      throw new IllegalStateException(
          outOfRange.getMessage() + "; try on an idle machine", outOfRange);
    }
  }

  private Machine.Costs costs() {
    double transfer = race(new Turns(), this::answerTurns);
    double atomic = each(word::atomics);
    double keep = Math.min((race(new Visits(), this::add) - 1) * atomic, LONGEST_KEEP_NANOS);
    double[] postAndWake = postAndWake();
    Machine.Costs usual = MachineFile.load(MachineFile.DEFAULT).nanos();
    return new Machine.Costs(
        rounded(each(backends.get(0)::work)),
        rounded(each(word::accesses)),
        rounded(atomic),
        rounded(each(Calibration::pauses)),
        rounded(transfer),
        rounded(transfer * usual.remoteTransfer() / usual.transfer()),
        rounded(transfer * usual.copy() / usual.transfer()),
        rounded(Math.max(0, keep)),
        rounded(postAndWake[0]),
        rounded(postAndWake[1]),
        usual.contextSwitch(),
        usual.timeSlice());
  }

  private static void pauses(int count) {
    for (int i = 0; i < count; i++) {
      Thread.onSpinWait();
    }
  }

  private double race(Bouts.Race ours, Runnable theirBatch) {
    word.set(0);
    racing = true;
    CompletableFuture<?> partner =
        inAnotherThread(
            () -> {
              while (racing) {
                theirBatch.run();
              }
            });
    try {
      return median(new Bouts(System::nanoTime).run(ours));
    } finally {
      racing = false;
      partner.join();
    }
  }

  /**
   * Nanoseconds for a transfer. A round trip is four: each thread's write, and the other's read.
   */
  private final class Turns implements Bouts.Race {
    private int trips;

    /** Writes each odd number and waits for the even one. */
    @Override
    public boolean batch() {
      int first = word.get();
      for (int trip = 1; trip <= TRIPS_PER_BATCH; trip++) {
        word.set(first + 2 * trip - 1);
        while (word.get() != first + 2 * trip) {
          // No pause: it would be timed too.
        }
      }
      trips += TRIPS_PER_BATCH;
      return true;
    }

    @Override
    public double finish(long nanos) {
      double transfer = nanos / (4.0 * trips);
      trips = 0;
      return transfer;
    }
  }

  private void answerTurns() {
    for (int look = 0; look < REPEATS; look++) {
      int seen = word.get();
      if (seen % 2 != 0) {
        word.set(seen + 1);
      }
    }
  }

  /** While two threads add to one word, how many additions one makes before it loses the line. */
  private final class Visits implements Bouts.Race {
    private int first;
    private int last;
    private int visits;

    @Override
    public boolean batch() {
      int previous = last;
      int losses = 0;
      for (int i = 0; i < ADDS_PER_BATCH; i++) {
        int seen = word.add();
        losses += seen == previous + 1 ? 0 : 1;
        previous = seen;
      }
      last = previous;
      visits += losses;
      return losses > 0;
    }

    /** The other thread made as many visits as this one. */
    @Override
    public double finish(long nanos) {
      double adds = (last - first) / (2.0 * visits);
      first = last;
      visits = 0;
      return adds;
    }
  }

  private void add() {
    for (int i = 0; i < REPEATS; i++) {
      int unused = word.add();
    }
  }

  /** How long a post keeps the poster, and how long after its start the sleeper runs. */
  private double[] postAndWake() {
    Backend sleeper = backends.get(1);
    long[] wokenAt = new long[WAKE_UPS];
    word.set(0);
    CompletableFuture<?> partner =
        inAnotherThread(
            () -> {
              for (int i = 0; i < WAKE_UPS; i++) {
                sleeper.awaitSemaphore();
                wokenAt[i] = System.nanoTime();
                word.set(i + 1);
              }
            });
    double[] posts = new double[WAKE_UPS];
    double[] wakes = new double[WAKE_UPS];
    for (int i = 0; i < WAKE_UPS; i++) {
      long parked = System.nanoTime() + PARKING_NANOS;
      while (System.nanoTime() < parked) {
        Thread.onSpinWait();
      }
      long start = System.nanoTime();
      sleeper.postSemaphore();
      posts[i] = (double) (System.nanoTime() - start);
      while (word.get() == i) {
        Thread.onSpinWait();
      }
      wakes[i] = (double) (wokenAt[i] - start);
    }
    partner.join();
    return new double[] {median(posts), median(wakes)};
  }

  private static CompletableFuture<?> inAnotherThread(Runnable probe) {
    return CompletableFuture.runAsync(probe, task -> new Thread(task).start());
  }

  /** Nanoseconds for one of the repeats that the loop is asked for. */
  private static double each(IntConsumer loop) {
    return median(
        () -> {
          long start = System.nanoTime();
          loop.accept(REPEATS);
          return (double) (System.nanoTime() - start) / REPEATS;
        });
  }

  private static double median(DoubleSupplier probe) {
    double[] rounds = DoubleStream.generate(probe).limit(2 * ROUNDS).toArray();
    return median(Arrays.copyOfRange(rounds, ROUNDS, rounds.length));
  }

  private static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }

  private static double rounded(double nanos) {
    return BigDecimal.valueOf(nanos).round(new MathContext(3)).doubleValue();
  }

  /** The word that the probes fight over. */
  private static final class Word extends SharedRecord {
    private static final Struct STRUCT = new Struct("probe");
    private static final int VALUE = STRUCT.field("value");

    Word(SharedMemory memory) {
      super(memory.allocate("probe", STRUCT));
    }

    /** Acquire: pairs with {@link #set}. */
    int get() {
      return getAcquire(VALUE);
    }

    void set(int value) {
      setRelease(VALUE, value);
    }

    void accesses(int count) {
      for (int i = 0; i < count; i += 2) {
        set(get() + 1);
      }
    }

    void atomics(int count) {
      for (int i = 0; i < count; i += 2) {
        int seen = getAndAdd(VALUE, 1);
        int unused = compareAndExchange(VALUE, seen + 1, seen);
      }
    }

    int add() {
      return getAndAdd(VALUE, 1);
    }
  }
}
