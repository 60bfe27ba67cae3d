package org.lockbench.checks.internal.ordering;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** One scene under one schedule. Each access is a step, before which any backend may go. */
final class Run {
  static final int UNTRACED = Integer.MAX_VALUE;

  final Schedule.Seed seed;
  final Scene scene;
  final List<Integer> staleSteps = new ArrayList<>();

  /** Empty unless the run is traced, which is slow. */
  final List<Step> trace = new ArrayList<>();

  private final int tracedFrom;
  private final boolean traced;
  private final Turns turns;
  private final WeakMemory memory;

  /** By object or array, and then by field or index. */
  private final IdentityHashMap<Object, Map<Object, PlainAccesses>> javaState =
      new IdentityHashMap<>();

  private @Nullable Throwable failure;

  /** Source lines are dear, so a trace has them only from the step {@code tracedFrom}. */
  Run(Scene scene, Schedule.Seed seed, Baton baton, int tracedFrom) {
    this.scene = scene;
    this.seed = seed;
    this.tracedFrom = tracedFrom;
    traced = tracedFrom != UNTRACED;
    Schedule schedule = new Schedule(seed, scene.backends());
    turns = new Turns(scene, schedule, baton);
    memory = new WeakMemory(scene.backends(), schedule);
  }

  Run execute() {
    Hooks.leadTo(this);
    failure = turns.runAll();
    Hooks.leadTo(null);
    if (failure == null) {
      try {
        scene.check();
      } catch (Throwable thrown) {
        failure = thrown;
      }
    }
    return this;
  }

  @Nullable Throwable failure() {
    return failure;
  }

  int steps() {
    return turns.steps();
  }

  View view() {
    return memory.view();
  }

  int load(int[] segment, int index, Access access) {
    Word word = begin(segment, index);
    Store read = memory.load(word, access);
    if (read != word.newest) {
      staleSteps.add(steps());
    }
    finish(access, word, read, null);
    return read.value;
  }

  void store(int[] segment, int index, int value, Access access) {
    Word word = begin(segment, index);
    finish(access, word, null, memory.store(word, value, access));
  }

  /** A compare-and-exchange that fails stores nothing, and so releases nothing. */
  int compareAndExchange(int[] segment, int index, int expected, int value) {
    Access access = Access.COMPARE_AND_EXCHANGE;
    Word word = begin(segment, index);
    Store read = memory.loadNewest(word, access);
    finish(access, word, read, read.value == expected ? memory.store(word, value, access) : null);
    return read.value;
  }

  int update(int[] segment, int index, IntUnaryOperator change, Access access) {
    Word word = begin(segment, index);
    Store read = memory.loadNewest(word, access);
    finish(access, word, read, memory.store(word, change.applyAsInt(read.value), access));
    return read.value;
  }

  private Word begin(int[] segment, int index) {
    begin();
    return memory.word(segment, index);
  }

  private void begin() {
    int step = turns.step();
    memory.begin(turns.running(), step);
  }

  private void finish(Access access, Word word, @Nullable Store read, @Nullable Store written) {
    if (traced) {
      Store missed = read != null && written == null && read != word.newest ? word.newest : null;
      note(access.method, new Step.Touch(access, word, read, written, missed));
    }
    int rival = PlainAccesses.NO_RACE;
    if (access.isPlain()) {
      rival = word.plain.add(written != null, turns.running(), steps(), view());
    } else if (written != null) {
      // Stores keep the order in which they ran here, so no run would show this one being undone.
      rival = word.plain.unseenStore(turns.running(), view());
    }
    if (rival != PlainAccesses.NO_RACE) {
      throw turns.fail(new Failure.Race(rival, steps()));
    }
  }

  /** A step that touches no word. */
  void step(String what) {
    begin();
    if (traced) {
      note(what, null);
    }
  }

  private void note(String what, Step.@Nullable Touch touch) {
    trace.add(
        new Step(
            steps(),
            turns.running(),
            what,
            touch,
            steps() < tracedFrom ? List.of() : Step.callersNow()));
  }

  void fence(String name, Consumer<WeakMemory> fence) {
    step(name);
    fence.accept(memory);
  }

  void spin() {
    turns.spin();
  }

  void sleep() {
    step("sleep");
    memory.sleep();
    turns.spin();
  }

  void blockOn(Semaphore semaphore) {
    turns.blockOn(semaphore);
    step("wakes");
  }

  /**
   * Java's own fields and arrays always give their newest value here. That is right only while the
   * seams order all accesses to them.
   */
  void touchJavaState(Object owner, Object place, boolean write, String name) {
    // The access lies after the backend's last step, whose release does not cover it.
    int rival =
        javaState
            .computeIfAbsent(owner, unused -> new HashMap<>())
            .computeIfAbsent(place, unused -> new PlainAccesses())
            .add(write, turns.running(), steps() + 1, memory.viewOf(turns.running()));
    if (rival != PlainAccesses.NO_RACE) {
      throw leaveSeams("it shares " + name);
    }
  }

  Failure leaveSeams(String what) {
    return turns.fail(new Failure.OutsideSeams(what));
  }
}
