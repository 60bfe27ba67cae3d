package org.lockbench.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.IOException;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lockbench.benchmarks.internal.StrayThreadGuard;
import org.lockbench.benchmarks.internal.Turn;
import org.lockbench.benchmarks.internal.TurnLink;
import org.lockbench.benchmarks.internal.TurnLink.Message;
import org.lockbench.benchmarks.internal.TurnLink.Order;
import org.lockbench.benchmarks.internal.TurnTally;
import org.lockbench.benchmarks.internal.TurnsBenchmark;
import org.lockbench.workload.Scenario;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** One JMH fork that works only when it is told to. Whatever goes wrong is a {@link RunFailure}. */
final class TurnFork implements AutoCloseable {
  /** Reads the body of an answer. */
  interface Reader<T> {
    T read(DataInput in) throws IOException;
  }

  private final Suspect suspect;
  private final Watchdog watchdog;
  private final Duration deadline;
  private final ByteArrayOutputStream log = new ByteArrayOutputStream();
  private final ServerSocket door;
  private final CompletableFuture<RunResult> jmh = new CompletableFuture<>();
  private @Nullable TurnLink link;
  private @Nullable ProcessHandle process;

  /** Starts the JVM. */
  TurnFork(Entrant entrant, List<String> flags, Watchdog watchdog, Duration deadline) {
    Scenario scenario = entrant.widest();
    suspect = new Suspect(scenario.subject() + "/" + scenario.variant(), scenario);
    this.watchdog = watchdog;
    this.deadline = deadline;
    try {
      door = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
    } catch (IOException e) {
      throw new RunFailure("cannot listen for forks: " + e.getMessage(), "", e);
    }
    Options options =
        ForkFlags.options(entrant.launcher())
            .include("^" + Pattern.quote(TurnsBenchmark.class.getName()))
            .param("port", Integer.toString(door.getLocalPort()))
            .threads(scenario.threads())
            .forks(1)
            // The watchdog decides what a hang is.
            .timeout(TimeValue.days(365))
            .jvmArgsPrepend(flags.toArray(String[]::new))
            .addProfiler(OrphanGuard.class, Long.toString(ProcessHandle.current().pid()))
            .addProfiler(StrayThreadGuard.class)
            .shouldFailOnError(true)
            .build();
    Thread host = new Thread(() -> host(options), "lockbench-fork-host");
    host.setDaemon(true);
    host.start();
  }

  private void host(Options options) {
    PrintStream out = new PrintStream(log, true, UTF_8);
    // Closing the door ends the wait for a fork that died before it came.
    try (door) {
      jmh.complete(
          new Runner(options, OutputFormatFactory.createFormatInstance(out, VerboseMode.NORMAL))
              .runSingle());
    } catch (RunnerException | IOException | RuntimeException | Error e) {
      jmh.completeExceptionally(e);
    }
  }

  void awaitStart() {
    watchdog.expectProgressWithin(deadline);
    try (door) {
      link = new TurnLink(door.accept());
      process = ProcessHandle.of(link.awaitAnswer().readLong()).orElse(null);
    } catch (IOException e) {
      throw failure(e);
    }
  }

  void order(Order order, Message body) {
    try {
      link().order(order, body);
    } catch (IOException e) {
      throw failure(e);
    }
  }

  <T> T await(Reader<T> reader) {
    watch();
    try {
      return reader.read(link().awaitAnswer());
    } catch (IOException e) {
      throw failure(e);
    }
  }

  <T> T ask(Order order, Message body, Reader<T> reader) {
    order(order, body);
    return await(reader);
  }

  /** Returns the nanoseconds that a running thread spent on an operation. */
  long take(Turn turn) {
    return ask(Order.TURN, turn::write, DataInput::readLong);
  }

  /** The work since the last call. */
  TurnTally tally() {
    return ask(Order.TALLY, Message.EMPTY, TurnTally::read);
  }

  /** Call after {@link Order#FINISH}. The result says what JMH knows of the JVM. */
  RunResult awaitExit() {
    watch();
    try {
      return jmh.join();
    } catch (CompletionException e) {
      throw failure(e);
    }
  }

  private void watch() {
    if (process == null) {
      watchdog.expectProgressWithin(deadline);
    } else {
      watchdog.expectProgressWithin(deadline, process.pid());
    }
  }

  private TurnLink link() throws IOException {
    if (link == null) {
      throw new IOException("the fork has not started");
    }
    return link;
  }

  private RunFailure failure(Exception symptom) {
    if (symptom instanceof TurnLink.Failure thrown) {
      return suspect.failure(
          "failed: " + thrown.getMessage(), log.toString(UTF_8) + thrown.trace(), thrown);
    }
    Interruption.yieldIfStopping();
    // The fork has died, or dies now, and JMH knows its exit code.
    end();
    Throwable cause = jmh.handle((result, thrown) -> thrown == null ? symptom : thrown).join();
    String output = log.toString(UTF_8);
    return watchdog
        .hang()
        .map(hang -> suspect.hang(hang.deadline(), "a turn", output + hang.threadDump(), cause))
        .orElseGet(() -> suspect.failure("failed: " + Fork.describe(cause), output, cause));
  }

  /** A fork that has not come yet finds the door shut, and exits. */
  private void end() {
    if (process != null) {
      process.destroyForcibly();
    }
    try {
      door.close();
      if (link != null) {
        link.close();
      }
    } catch (IOException alreadyClosed) {
      // The fork is ended all the same.
    }
  }

  /** Leaves no process behind (R4). */
  @Override
  public void close() {
    end();
    watch();
    Object unused = jmh.handle((result, thrown) -> "ended").join();
  }

  @Override
  public String toString() {
    return suspect.name();
  }
}
