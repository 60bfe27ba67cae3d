package org.lockbench.model;

import java.util.List;
import org.lockbench.internal.UsageException;

/**
 * A machine's topology and costs.
 *
 * @param coreThroughput what a core gets done with 1, 2, … of its hardware threads busy
 */
public record Machine(
    String name,
    String description,
    int cores,
    int coresPerSocket,
    List<Double> coreThroughput,
    int lineBytes,
    Costs nanos) {
  public static final int MAX_CORES = 1024;
  private static final int MAX_THREADS_PER_CORE = 16;

  /** In nanoseconds. docs/predict.md says what each one covers. */
  public record Costs(
      double workUnit,
      double access,
      double atomic,
      double pause,
      double transfer,
      double remoteTransfer,
      double copy,
      double keep,
      double post,
      double wake,
      double contextSwitch,
      double timeSlice,
      double reload,
      double atomicRun) {
    public Costs {
      // Without these three, a loop could turn for ever while no time passes.
      requireWithin("nanos.workUnit", workUnit, 0.01, 1e3);
      requireWithin("nanos.access", access, 0.01, 1e3);
      requireWithin("nanos.pause", pause, 0.01, 1e4);
      requireWithin("nanos.atomic", atomic, 0.01, 1e4);
      requireWithin("nanos.transfer", transfer, 0, 1e5);
      requireWithin("nanos.remoteTransfer", remoteTransfer, 0, 1e5);
      requireWithin("nanos.copy", copy, 0, 1e5);
      requireWithin("nanos.keep", keep, 0, 1e4);
      requireWithin("nanos.post", post, 0, 1e7);
      requireWithin("nanos.wake", wake, 0, 1e7);
      requireWithin("nanos.contextSwitch", contextSwitch, 0, 1e7);
      requireWithin("nanos.timeSlice", timeSlice, 1e3, 1e9);
      requireWithin("nanos.reload", reload, 0, 1e4);
      requireWithin("nanos.atomicRun", atomicRun, 0, 1e4);
    }

    /** With nothing for the two costs that a machine file may leave out. */
    public Costs(
        double workUnit,
        double access,
        double atomic,
        double pause,
        double transfer,
        double remoteTransfer,
        double copy,
        double keep,
        double post,
        double wake,
        double contextSwitch,
        double timeSlice) {
      this(
          workUnit,
          access,
          atomic,
          pause,
          transfer,
          remoteTransfer,
          copy,
          keep,
          post,
          wake,
          contextSwitch,
          timeSlice,
          0,
          0);
    }

    /** The same, but for the two costs that can be timed directly. */
    Costs withLoops(double ownWorkUnit, double ownPause) {
      return new Costs(
          ownWorkUnit,
          access,
          atomic,
          ownPause,
          transfer,
          remoteTransfer,
          copy,
          keep,
          post,
          wake,
          contextSwitch,
          timeSlice,
          reload,
          atomicRun);
    }
  }

  public Machine {
    requireWithin("cores", cores, 1, MAX_CORES);
    requireWithin("coresPerSocket", coresPerSocket, 1, MAX_CORES);
    requireWithin("the length of coreThroughput", coreThroughput.size(), 1, MAX_THREADS_PER_CORE);
    coreThroughput = List.copyOf(coreThroughput);
    for (int busy = 1; busy <= coreThroughput.size(); busy++) {
      requireWithin("coreThroughput's entry " + busy, coreThroughput.get(busy - 1), 1, busy);
    }
    if (lineBytes != 64 && lineBytes != 128) {
      throw new UsageException("lineBytes must be 64 or 128, not " + lineBytes);
    }
  }

  /** The same design with more or fewer cores, and as many sockets as they need. */
  public Machine withCores(int count) {
    return new Machine(name, description, count, coresPerSocket, coreThroughput, lineBytes, nanos);
  }

  public Machine withCosts(Costs others) {
    return new Machine(name, description, cores, coresPerSocket, coreThroughput, lineBytes, others);
  }

  public int sockets() {
    return (cores + coresPerSocket - 1) / coresPerSocket;
  }

  /** Hardware threads: how many backends can run at once. */
  public int cpus() {
    return cores * coreThroughput.size();
  }

  /** Such as {@code power7, 16 cores (64 hardware threads) on 2 sockets}. */
  public String summary() {
    return "%s, %s%s on %s"
        .formatted(
            name,
            cores + (cores == 1 ? " core" : " cores"),
            cpus() > cores ? " (" + cpus() + " hardware threads)" : "",
            sockets() + (sockets() == 1 ? " socket" : " sockets"));
  }

  private static void requireWithin(String what, double value, double min, double max) {
    if (!(value >= min && value <= max)) {
      throw new UsageException(
          "%s must be from %s to %s, not %s".formatted(what, plain(min), plain(max), plain(value)));
    }
  }

  private static String plain(double number) {
    return number == (long) number ? Long.toString((long) number) : Double.toString(number);
  }
}
