package org.lockbench.model.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.lockbench.model.engine.Prices.MICRO;
import static org.lockbench.model.engine.Prices.NANO;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.lockbench.model.Machine;

/** Scripts that call the hooks directly, on round costs, against times worked out by hand. */
@Timeout(120)
class SimulationTest {
  private static final int ATOMIC = 10;
  private static final int PAUSE = 9;
  private static final int TRANSFER = 100;
  private static final int REMOTE = 300;
  private static final int COPY = 20;
  private static final int WAKE = 5000;
  private static final int SLICE = 100_000;
  private static final Machine.Costs COSTS =
      new Machine.Costs(1, 1, ATOMIC, PAUSE, TRANSFER, REMOTE, COPY, 0, 700, WAKE, 0, SLICE);

  private Task[] tasks;
  private Simulation simulation;
  private int flag;

  private static Machine machine(int cores, int coresPerSocket, Double... coreThroughput) {
    return new Machine("test", "", cores, coresPerSocket, List.of(coreThroughput), 64, COSTS);
  }

  /** Makes every miss and every piece of work take its usual time. */
  @SuppressWarnings("serial")
  private static final class Steady extends Random {
    @Override
    public double nextDouble() {
      return 0.5;
    }
  }

  /** Runs the script once on each backend, and returns when each ended, in nanoseconds. */
  private long[] run(Machine machine, int threads, IntConsumer script) {
    tasks = IntStream.range(0, threads).mapToObj(Task::new).toArray(Task[]::new);
    simulation = new Simulation(machine, tasks, 1024, new Steady());
    simulation.run(
        slot -> {
          script.accept(slot);
          return false;
        });
    return Arrays.stream(tasks).mapToLong(task -> task.clock / NANO).toArray();
  }

  private void startAt(int slot, long nanos) {
    tasks[slot].clock = nanos * NANO;
  }

  private int readFlag() {
    Hooks.read(0);
    return Hooks.loaded(flag);
  }

  @Test
  void aLoneBackendNeverMisses() {
    assertThat(run(machine(4, 4, 1.0), 1, slot -> Hooks.atomic(0))).containsExactly(ATOMIC);
  }

  @Test
  void transfersOfOneLineQueueUp() {
    // The requests travel side by side, and only the line's own half of each miss queues.
    long first = TRANSFER + ATOMIC;
    long turn = TRANSFER / 2 + ATOMIC;
    assertThat(run(machine(3, 3, 1.0), 3, slot -> Hooks.atomic(slot)))
        .containsExactlyInAnyOrder(first, first + turn, first + 2 * turn);
  }

  @Test
  void aRunOfAtomicsKeepsItsLineButLoadsBreakTheRun() {
    Machine.Costs costs =
        new Machine.Costs(
            1, 1, ATOMIC, PAUSE, TRANSFER, REMOTE, COPY, 0, 700, WAKE, 0, SLICE, 0, 5 * ATOMIC);
    Machine machine = machine(4, 4, 1.0).withCosts(costs);
    run(machine, 4, slot -> atomics(100));
    assertThat(transfers()).isEqualTo(4 * 100 / 5);
    run(
        machine,
        4,
        slot -> {
          for (int i = 0; i < 100; i++) {
            Hooks.atomic(0);
            readFlag();
          }
        });
    assertThat(transfers()).isGreaterThan(350);
  }

  private long transfers() {
    return simulation.caches().written().get(0).transfers;
  }

  @Test
  void workHidesTheMissOfAStoreButAnAtomicWaitsForIt() {
    assertThat(afterAStore(() -> Hooks.work(1000))).isEqualTo(1 + 1000);
    assertThat(afterAStore(() -> Hooks.atomic(0))).isEqualTo(TRANSFER + ATOMIC);
  }

  private long afterAStore(Runnable next) {
    return run(
        machine(2, 2, 1.0),
        2,
        slot -> {
          Hooks.write(16 * slot);
          if (slot == 0) {
            next.run();
          }
        })[0];
  }

  @Test
  void theMissesOfAScanOverlap() {
    assertThat(readingLines(line -> 39 - line)).isEqualTo(40L * (TRANSFER + 1));
    assertThat(readingLines(line -> line)).isLessThan(40L * TRANSFER / 3);
  }

  private long readingLines(IntUnaryOperator order) {
    long start = 20_000;
    long[] ends =
        run(
            machine(2, 2, 1.0),
            2,
            slot -> {
              startAt(slot, slot * start);
              IntConsumer touch = slot == 0 ? Hooks::write : Hooks::read;
              IntStream.range(0, 40).map(order).forEach(line -> touch.accept(16 * line));
            });
    return ends[1] - start;
  }

  @Test
  void transfersOfDifferentLinesDoNot() {
    assertThat(run(machine(3, 3, 1.0), 3, slot -> Hooks.atomic(16 * slot)))
        .containsOnly(TRANSFER + ATOMIC);
  }

  @Test
  void aTransferBetweenSocketsCostsMore() {
    assertThat(run(machine(2, 1, 1.0), 2, slot -> Hooks.atomic(16 * slot)))
        .containsOnly(REMOTE + ATOMIC);
  }

  @Test
  void readersWaitForAModifiedLineButOverlapOnACleanOne() {
    long[] ends =
        run(
            machine(4, 4, 1.0),
            4,
            slot -> {
              if (slot == 0) {
                Hooks.write(0);
              } else {
                startAt(slot, 1000);
                readFlag();
              }
            });
    long first = 1000 + TRANSFER + 1;
    assertThat(Arrays.copyOfRange(ends, 1, 4))
        .containsExactlyInAnyOrder(first, first + TRANSFER / 2, first + TRANSFER / 2 + COPY);
  }

  @Test
  void sharingIsFalseOnlyIfNoWordIsShared() {
    assertThat(falseShare(slot -> Hooks.atomic(slot))).isGreaterThan(0.9);
    assertThat(falseShare(slot -> Hooks.atomic(0))).isZero();
  }

  private double falseShare(IntConsumer step) {
    run(machine(2, 2, 1.0), 2, slot -> IntStream.range(0, 50).forEach(turn -> step.accept(slot)));
    Line line = simulation.caches().written().get(0);
    assertThat(line.transfers).isGreaterThan(40);
    return (double) line.falseTransfers / line.transfers;
  }

  @Test
  void aWaitingSpinnerTakesEveryTurnAndSeesNoWriteEarly() {
    int releasedAt = 50_000;
    int[] turns = new int[1];
    long[] ends =
        run(
            machine(2, 2, 1.0),
            2,
            slot -> {
              if (slot == 0) {
                Hooks.atomic(0);
                startAt(0, releasedAt);
                Hooks.write(0);
                flag = 1;
                return;
              }
              for (; readFlag() == 0; turns[0]++) {
                simulation.pause();
              }
            });
    int firstRead = 3 * TRANSFER / 2 + ATOMIC;
    // It reads its own copy until the write is served, half a miss after it is made.
    int lastRead = releasedAt + TRANSFER / 2;
    assertThat(turns[0]).isCloseTo((lastRead - firstRead) / (PAUSE + 1), withinPercentage(0.1));
    assertThat(ends[1]).isBetween(lastRead + (long) TRANSFER, lastRead + TRANSFER + PAUSE + 5L);
  }

  @Test
  void aBlockedBackendRunsOneWakeUpAfterThePost() {
    long[] ends =
        run(
            machine(2, 2, 1.0),
            2,
            slot -> {
              if (slot == 0) {
                assertThat(simulation.takePermit()).isTrue();
              } else {
                startAt(1, 2000);
                simulation.postPermit(tasks[0]);
              }
            });
    assertThat(ends).containsExactly(2000 + WAKE, 2000 + 700);
  }

  @Test
  void aSleeperLeavesItsCpuToAnother() {
    long[] ends =
        run(
            machine(1, 1, 1.0),
            2,
            slot -> {
              if (slot == 0) {
                simulation.sleep(1000);
              } else {
                Hooks.atomic(0);
              }
            });
    assertThat(ends).containsExactly(1000 * MICRO / NANO + WAKE, ATOMIC);
  }

  @Test
  void backendsShareACoreInTimeSlices() {
    int alone = 100_000 * ATOMIC;
    long[] ends = run(machine(1, 1, 1.0), 2, slot -> atomics(alone / ATOMIC));
    assertThat(Math.max(ends[0], ends[1])).isEqualTo(2L * alone);
    assertThat(Math.min(ends[0], ends[1])).isBetween(2L * alone - SLICE, 2L * alone);
  }

  @Test
  void threadsOfOneCoreSlowEachOtherAndShareItsCache() {
    long[] ends = run(machine(1, 1, 1.0, 1.25), 2, slot -> Hooks.atomic(16 * slot));
    assertThat(ends[0]).isEqualTo(16);
  }

  private static void atomics(int count) {
    for (int i = 0; i < count; i++) {
      Hooks.atomic(0);
    }
  }

  @Test
  void aLostWakeUpIsReported() {
    assertThatIllegalStateException()
        .isThrownBy(() -> run(machine(2, 2, 1.0), 3, slot -> simulation.takePermit()))
        .withMessageContaining("nobody is left to wake 3");
  }

  @Test
  void oneBackendsFailureEndsThemAll() {
    assertThatIllegalStateException()
        .isThrownBy(
            () ->
                run(
                    machine(2, 2, 1.0),
                    2,
                    slot -> {
                      if (slot == 1) {
                        throw new ArithmeticException("boom");
                      }
                      simulation.takePermit();
                    }))
        .withMessage("boom");
  }

  @Test
  void theAgendaYieldsBackendsInOrderOfTheirEarliestTimes() {
    Random random = new Random(1);
    Agenda agenda = new Agenda(1024);
    long[] due = new long[1024];
    Arrays.fill(due, Long.MAX_VALUE);
    for (int i = 0; i < 3 * due.length; i++) {
      int time = random.nextInt(500);
      agenda.dueBy(i % due.length, time);
      due[i % due.length] = Math.min(due[i % due.length], time);
    }
    assertThat(IntStream.range(0, due.length).map(i -> agenda.removeEarliest()).boxed().toList())
        .doesNotHaveDuplicates()
        .isSortedAccordingTo((one, two) -> Long.compare(due[one], due[two]));
    assertThat(agenda.isEmpty()).isTrue();
  }
}
