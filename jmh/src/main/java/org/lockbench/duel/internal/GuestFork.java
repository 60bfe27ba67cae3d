package org.lockbench.duel.internal;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.lockbench.duel.internal.guest.Guest;
import org.lockbench.duel.internal.guest.Note;
import org.lockbench.internal.Patience;
import org.lockbench.results.internal.Json;

/** One contender's fork, which runs an iteration when it is told to. It throws ForkFailure. */
final class GuestFork implements SharedCpu.Fork, AutoCloseable {
  private static final Duration GRACE = Duration.ofMinutes(1);

  private final Contender contender;
  private final Script script;
  private final Supervisor supervisor;
  private final Duration deadline;
  private final GuestJvm jvm;
  private final List<Lap> warmup = new ArrayList<>();
  private final List<Lap> measurement = new ArrayList<>();
  private boolean fixtures;
  private long threadsStarted;
  private Duration rest = Duration.ZERO;
  private Duration cpuAtRest = Duration.ZERO;
  private long restSinceNanos;
  private Duration cpuBeforeRest = Duration.ZERO;

  GuestFork(Contender contender, Script script, Workspace workspace, Supervisor supervisor) {
    this.contender = contender;
    this.script = script;
    this.supervisor = supervisor;
    // JMH's time-out only interrupts, and a thread that spins does not notice.
    deadline =
        Patience.chosen()
            .orElse(
                GRACE
                    .plus(script.timeout())
                    .plus(script.warmup().time())
                    .plus(script.measurement().time()));
    jvm =
        blamed(
            contender,
            () ->
                new GuestJvm(
                    workspace,
                    contender.side().jar(),
                    contender.java(),
                    contender.declared().hintedFlags(),
                    script.brief(contender)));
  }

  Script script() {
    return script;
  }

  /** Call first. */
  void awaitStart() {
    fixtures = Boolean.parseBoolean(receive().text("fixtures"));
  }

  boolean isWarmingUp() {
    return warmup.size() < script.warmup().count();
  }

  void beginIteration() {
    int counted = measurement.size() - script.lead();
    if (script.lead() > 0 && counted > 0 && counted < script.counted()) {
      rest = rest.plusNanos(System.nanoTime() - restSinceNanos);
      cpuAtRest = cpuAtRest.plus(jvm.cpuTime().minus(cpuBeforeRest));
    }
    go();
  }

  void awaitIteration() {
    Note note = receive();
    threadsStarted = note.number("threadsStarted");
    Lap lap = Lap.of(note);
    (isWarmingUp() ? warmup : measurement).add(lap);
    cpuBeforeRest = jvm.cpuTime();
    restSinceNanos = System.nanoTime();
  }

  void iterate() {
    beginIteration();
    awaitIteration();
  }

  @Override
  public long pid() {
    return jvm.pid();
  }

  @Override
  public long threadsStarted() {
    return threadsStarted;
  }

  Duration cpuTime() {
    return jvm.cpuTime();
  }

  Showing showing() {
    return new Showing(contender, script, fixtures, warmup, measurement, rest, cpuAtRest);
  }

  /** Call after the last iteration. Gives the row that the jar's JMH wrote. */
  ObjectNode finish() {
    go();
    String json = receive().text("json");
    return blamed(
        contender,
        () -> {
          jvm.exit();
          try {
            if (Json.MAPPER.readTree(json).path(0) instanceof ObjectNode row) {
              return row;
            }
          } catch (JsonProcessingException e) {
            throw new GuestFailure("its JMH wrote a result that is no JSON", json);
          }
          throw new GuestFailure("its JMH gave no result", json);
        });
  }

  private void go() {
    try {
      jvm.send(Guest.GO);
    } catch (GuestFailure e) {
      throw new ForkFailure(contender, e);
    }
  }

  private Note receive() {
    supervisor.expectProgressWithin(deadline, jvm.pid());
    return blamed(contender, jvm::receive);
  }

  private static <T> T blamed(Contender contender, Supplier<T> work) {
    try {
      return work.get();
    } catch (GuestFailure e) {
      throw new ForkFailure(contender, e);
    }
  }

  @Override
  public void close() {
    jvm.close();
  }
}
