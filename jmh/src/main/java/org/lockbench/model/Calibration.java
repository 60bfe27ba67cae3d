package org.lockbench.model;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.DoubleSupplier;
import java.util.function.IntConsumer;
import java.util.function.LongSupplier;
import java.util.stream.DoubleStream;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/** Times the local machine's primitives, through the seams. It runs no variant and no workload. */
public final class Calibration {
  /** Each probe is run twice this often. The first half lets the JIT compile it. */
  private static final int ROUNDS = 21;

  private static final int REPEATS = 200_000;
  private static final int WAKE_UPS = 300;
  private static final long BOUT_NANOS = 20_000_000;

  /** Long enough for a thread to park and for its CPU to go idle. */
  private static final long PARKING_NANOS = 50_000;

  /** No coherent machine is this slow. Two threads that share one CPU are. */
  private static final double SLOWEST_TRANSFER_NANOS = 2000;

  private static final int STOP = -1;

  private final SharedMemory memory = SharedMemory.aligned(0);
  private final Word word = new Word(memory);
  private final Backends backends = new Backends(memory, 2, 0);

  private Calibration() {}

  /**
   * Takes every CPU for a core, on one socket.
   *
   * @throws IllegalStateException if two threads cannot run at once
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
        new Calibration().costs());
  }

  private Machine.Costs costs() {
    double transfer = median(this::transfer);
    if (transfer > SLOWEST_TRANSFER_NANOS) {
      throw new IllegalStateException("two threads did not run at once; try on an idle machine");
    }
    double atomic = each(word::atomics);
    double keep = Math.min((median(this::atomicsPerVisit) - 1) * atomic, SLOWEST_TRANSFER_NANOS);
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

  /** Two threads take turns. A turn is two transfers: the write, and the other's read of it. */
  private double transfer() {
    word.set(0);
    CompletableFuture<Long> partner = inAnotherThread(word::answer);
    long start = System.nanoTime();
    long turns = 2 * word.serve(start + BOUT_NANOS);
    double nanos = (double) (System.nanoTime() - start);
    partner.join();
    return nanos / (2 * turns);
  }

  /** While two threads add to one word, how many additions one makes before it loses the line. */
  private double atomicsPerVisit() {
    long end = System.nanoTime() + BOUT_NANOS;
    word.set(0);
    CompletableFuture<Long> partner = inAnotherThread(() -> word.addUntil(end));
    long visits = word.addUntil(end) + partner.join();
    return (double) word.get() / Math.max(1, visits);
  }

  /** How long a post keeps the poster, and how long after its start the sleeper runs. */
  private double[] postAndWake() {
    Backend sleeper = backends.get(1);
    long[] wokenAt = new long[WAKE_UPS];
    word.set(0);
    CompletableFuture<Long> partner =
        inAnotherThread(
            () -> {
              for (int i = 0; i < WAKE_UPS; i++) {
                sleeper.awaitSemaphore();
                wokenAt[i] = System.nanoTime();
                word.set(i + 1);
              }
              return 0;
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

  private static CompletableFuture<Long> inAnotherThread(LongSupplier probe) {
    return CompletableFuture.supplyAsync(probe::getAsLong, task -> new Thread(task).start());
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

    /** Reading the clock takes as long as several of the steps that are being timed. */
    private static final int STEPS_PER_CLOCK_READING = 64;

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

    /** Writes each odd number and waits for the even one. Returns the round trips. */
    long serve(long end) {
      int trips = 0;
      // Looks at the clock often at first, in case every trip takes a time slice.
      while ((trips > STEPS_PER_CLOCK_READING && trips % STEPS_PER_CLOCK_READING != 0)
          || trips == 0
          || System.nanoTime() < end) {
        set(2 * trips + 1);
        trips++;
        while (get() != 2 * trips) {
          // No pause: it would be timed too.
        }
      }
      set(STOP);
      return trips;
    }

    long answer() {
      for (int seen = get(); seen != STOP; seen = get()) {
        if (seen % 2 != 0) {
          set(seen + 1);
        }
      }
      return 0;
    }

    /** Returns how often the other thread had added in between. */
    long addUntil(long end) {
      long visits = 0;
      int last = 0;
      while (System.nanoTime() < end) {
        for (int i = 0; i < STEPS_PER_CLOCK_READING * STEPS_PER_CLOCK_READING; i++) {
          int seen = getAndAdd(VALUE, 1);
          visits += seen == last + 1 ? 0 : 1;
          last = seen;
        }
      }
      return visits;
    }
  }
}
