package org.lockbench.benchmarks.internal;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.stream.LongStream;
import org.lockbench.backend.Event;
import org.lockbench.benchmarks.EventCounts;

/**
 * The work of some turns with one number of threads. Scores come from the operations that ended
 * inside the turns' windows. Events and CPU time cover the whole turns, and so are divided by all
 * of their operations.
 */
public final class TurnTally {
  private final long[] countedBySlot;
  private final Map<Event, Long> events = new EnumMap<>(Event.class);
  private long windowNanos;
  private long operations;
  private long cpuNanos;
  private long[] latencies = new long[0];

  public TurnTally(int threads) {
    countedBySlot = new long[threads];
  }

  void addWindow(long nanos) {
    windowNanos += nanos;
  }

  void addThread(int slot, long counted, long all, long cpu) {
    countedBySlot[slot] += counted;
    operations += all;
    cpuNanos += cpu;
  }

  void addCpu(long nanos) {
    cpuNanos += nanos;
  }

  void addEvents(Event event, long count) {
    events.put(event, events.getOrDefault(event, 0L) + count);
  }

  void addLatencies(long[] nanos, int count) {
    int earlier = latencies.length;
    latencies = Arrays.copyOf(latencies, earlier + count);
    System.arraycopy(nanos, 0, latencies, earlier, count);
  }

  /** Adds all but the latencies, of which a long run would pile up too many. */
  public void addCounts(TurnTally other) {
    Arrays.setAll(countedBySlot, slot -> countedBySlot[slot] + other.countedBySlot[slot]);
    other.events.forEach(this::addEvents);
    windowNanos += other.windowNanos;
    operations += other.operations;
    cpuNanos += other.cpuNanos;
  }

  /** All threads' operations over the windows, which are common to them all. */
  public double operationsPerMicro() {
    return 1e3 * Arrays.stream(countedBySlot).sum() / windowNanos;
  }

  /** The slowest thread's share against the fastest's. */
  public double fairness() {
    LongSummaryStatistics shares = Arrays.stream(countedBySlot).summaryStatistics();
    return (double) shares.getMin() / shares.getMax();
  }

  public double cpuNanosPerOperation() {
    return (double) cpuNanos / operations;
  }

  public EventCounts events() {
    return new EventCounts(operations, events);
  }

  public LongStream latencyNanos() {
    return Arrays.stream(latencies);
  }

  void write(DataOutput out) throws IOException {
    out.writeInt(countedBySlot.length);
    for (long counted : countedBySlot) {
      out.writeLong(counted);
    }
    out.writeLong(windowNanos);
    out.writeLong(operations);
    out.writeLong(cpuNanos);
    out.writeInt(events.size());
    for (Map.Entry<Event, Long> event : events.entrySet()) {
      out.writeUTF(event.getKey().name());
      out.writeLong(event.getValue());
    }
    out.writeInt(latencies.length);
    for (long latency : latencies) {
      out.writeLong(latency);
    }
  }

  public static TurnTally read(DataInput in) throws IOException {
    TurnTally tally = new TurnTally(in.readInt());
    readAll(in, tally.countedBySlot);
    tally.windowNanos = in.readLong();
    tally.operations = in.readLong();
    tally.cpuNanos = in.readLong();
    for (int left = in.readInt(); left > 0; left--) {
      tally.addEvents(Event.valueOf(in.readUTF()), in.readLong());
    }
    tally.latencies = new long[in.readInt()];
    readAll(in, tally.latencies);
    return tally;
  }

  private static void readAll(DataInput in, long[] values) throws IOException {
    for (int i = 0; i < values.length; i++) {
      values[i] = in.readLong();
    }
  }
}
