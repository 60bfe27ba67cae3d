package org.lockbench.checks.internal.ordering;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.lockbench.backend.Waiter;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/** Two words, four registers and a semaphore, with a few lines of code for each backend. */
final class Litmus extends SharedRecord implements Scene {
  enum Mode {
    PLAIN,
    OPAQUE,
    RELEASE_ACQUIRE,
    VOLATILE
  }

  interface Code extends Consumer<Litmus> {}

  private static final Struct STRUCT = new Struct("Litmus");
  static final int X = STRUCT.field("x");
  static final int Y = STRUCT.field("y");

  private static final int SCHEDULES = 3_000;

  final int[] registers = new int[4];
  final Waiter semaphore = Search.newWaiter();
  private final SharedMemory memory;
  private final List<Code> code;
  private final Set<String> outcomes;

  private Litmus(SharedMemory memory, List<Code> code, Set<String> outcomes) {
    super(memory.allocate("words", STRUCT));
    this.memory = memory;
    this.code = code;
    this.outcomes = outcomes;
  }

  /** Each outcome has a digit for each register. */
  static Set<String> outcomes(Code... code) {
    Set<String> outcomes = new HashSet<>();
    Finding finding = search(outcomes, code);
    if (!(finding instanceof Finding.Nothing)) {
      throw new AssertionError(finding);
    }
    return outcomes;
  }

  static Finding finding(Code... code) {
    return search(new HashSet<>(), code);
  }

  private static Finding search(Set<String> outcomes, Code... code) {
    return Search.run(() -> new Litmus(SharedMemory.compact(), List.of(code), outcomes), SCHEDULES);
  }

  int load(int word, Mode mode) {
    return switch (mode) {
      case PLAIN -> getPlain(word);
      case OPAQUE -> getOpaque(word);
      case RELEASE_ACQUIRE -> getAcquire(word);
      case VOLATILE -> getVolatile(word);
    };
  }

  /** Loads into a register. */
  void load(int register, int word, Mode mode) {
    registers[register] = load(word, mode);
  }

  void store(int word, int value, Mode mode) {
    switch (mode) {
      case PLAIN -> setPlain(word, value);
      case OPAQUE -> setOpaque(word, value);
      case RELEASE_ACQUIRE -> setRelease(word, value);
      case VOLATILE -> setVolatile(word, value);
    }
  }

  int add(int word, int delta) {
    return getAndAdd(word, delta);
  }

  boolean trySet(int word, int expected, int value) {
    return compareAndExchange(word, expected, value) == expected;
  }

  @Override
  public int backends() {
    return code.size();
  }

  @Override
  public void run(int slot) {
    code.get(slot).accept(this);
  }

  @Override
  public void check() {
    outcomes.add(
        Arrays.stream(registers).mapToObj(Integer::toString).collect(Collectors.joining()));
  }

  @Override
  public SharedMemory memory() {
    return memory;
  }
}
