package org.lockbench.benchmarks.internal;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lockbench.benchmarks.internal.TurnLink.Message;
import org.lockbench.benchmarks.internal.TurnLink.Order;
import org.lockbench.catalog.Catalog;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.ThreadParams;

/**
 * The fork of a paired run. JMH's threads stay in one long invocation and work whenever the runner
 * gives them a turn, since an iteration of JMH's would cost ten times as much as a turn lasts.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
public class TurnsBenchmark {
  /** Where the runner listens, on the loopback interface. */
  @Param("0")
  int port;

  private @Nullable Catalog catalog;
  private @Nullable Copies copies;
  private TurnLink link;
  private Crew crew;

  @Setup(Level.Trial)
  public void connect(BenchmarkParams params) throws IOException {
    crew = new Crew(params.getThreads());
    link = new TurnLink(new Socket(InetAddress.getLoopbackAddress(), port));
    link.answer(out -> out.writeLong(ProcessHandle.current().pid()));
  }

  @Benchmark
  public void takeTurns(ThreadParams thread) throws InterruptedException {
    int slot = thread.getThreadIndex();
    crew.enlist(slot);
    try {
      try {
        if (slot == 0) {
          obey();
        } else {
          crew.follow(slot);
        }
      } catch (RuntimeException | Error failure) {
        // JMH would report it only once all threads have returned, which they may never do.
        link.answer(failure);
      }
    } catch (IOException runnerIsGone) {
      Runtime.getRuntime().halt(1);
    }
  }

  private void obey() throws IOException {
    StrayThreads strays = StrayThreads.sinceNow();
    Order order;
    do {
      order = link.awaitOrder();
      link.answer(carryOut(order, strays));
    } while (order != Order.FINISH);
  }

  private Message carryOut(Order order, StrayThreads strays) throws IOException {
    switch (order) {
      case TURN -> {
        return number(copies().take(Turn.read(link.body()), crew));
      }
      case TALLY -> {
        return copies().takeTally()::write;
      }
      case COMPILE_TIME -> {
        return number(Jit.compileMillis());
      }
      case STRAY_THREADS -> {
        return out -> {
          out.writeUTF(TurnLink.clipped(String.join(", ", strays.names())));
          out.writeLong(strays.cpuNanos());
        };
      }
      case BUILD -> build(TurnBrief.read(link.body()));
      case SETTLE -> Jit.awaitIdle(strays);
      case CHECK -> copies().check();
      case BEGIN -> copies().beginIteration();
      case FINISH -> crew.dismiss();
    }
    return Message.EMPTY;
  }

  private void build(TurnBrief brief) {
    catalog = catalog == null ? Catalog.load() : catalog;
    // The heap has no room for both.
    copies = null;
    copies = new Copies(catalog, brief);
    // Settle the set-up's objects now, so that no collection has reason to move them later.
    System.gc();
    copies().requirePlaced();
    crew.place(brief.placement());
  }

  private Copies copies() {
    return Objects.requireNonNull(copies);
  }

  private static Message number(long value) {
    return out -> out.writeLong(value);
  }
}
