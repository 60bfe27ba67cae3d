package org.lockbench.counter;

import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.shmem.SharedMemory;

/** Each history begins after some number of increments, so that it meets each kind of wrap. */
class CountAuditTest {
  private final Backends backends = new Backends(SharedMemory.compact(), 2, /* seed= */ 0);
  private final Backend reader = backends.get(0);
  private final Backend writer = backends.get(1);
  private final CountAudit audit = new CountAudit(backends);
  private long count;
  private long operations;

  static long[] starts() {
    return new long[] {0, (1L << 31) - 2, (1L << 32) - 2, (5L << 32) + 7};
  }

  @ParameterizedTest
  @MethodSource("starts")
  void rightSumsPassHoweverFarApartTheyAre(long start) {
    startAt(start);
    for (long gap : new long[] {0, 1, 1, 1, 1L << 31, (1L << 32) - 1, 1L << 32, 3L << 32}) {
      increment(writer, gap);
      read(count);
      increment(reader, 1);
      read(count);
    }
    assertThatNoException().isThrownBy(() -> checkAtRest(count));
  }

  @ParameterizedTest
  @MethodSource("starts")
  void aSumThatFallsIsFound(long start) {
    startAt(start);
    increment(writer, 5);
    read(count);
    read(count - 1);
    increment(writer, 5);
    read(count);
    assertBroken("N2", count);
  }

  @ParameterizedTest
  @MethodSource("starts")
  void aSumThatMissesTheReadersOwnIncrementIsFound(long start) {
    startAt(start);
    increment(reader, 1);
    read(count - 1);
    assertBroken("N2", count);
  }

  @ParameterizedTest
  @MethodSource("starts")
  void aSumThatMissesAnEarlierIterationIsFound(long start) {
    startAt(start + 1);
    read(count - 1);
    assertBroken("N2", count);
  }

  @ParameterizedTest
  @MethodSource("starts")
  void aSumThatRunsAheadIsFound(long start) {
    startAt(start);
    read(count + 1);
    assertBroken("N2", count);
  }

  @ParameterizedTest
  @MethodSource("starts")
  void aLostIncrementIsFound(long start) {
    startAt(start);
    increment(writer, 2);
    assertBroken("N1", count - 1);
  }

  private void startAt(long start) {
    increment(writer, start);
    checkAtRest(count);
  }

  private void increment(Backend backend, long times) {
    audit.incremented(backend, times);
    count += times;
    operations += times;
  }

  private void read(long sum) {
    audit.summed(reader, (int) sum);
    operations++;
  }

  private void assertBroken(String invariant, long sumAtRest) {
    assertThatThrownBy(() -> checkAtRest(sumAtRest)).hasMessageContaining(invariant);
  }

  private void checkAtRest(long sum) {
    audit.check(new Stopped((int) sum), operations);
  }

  private record Stopped(int count) implements Counter {
    @Override
    public void increment(Backend backend) {
      throw new AssertionError("a check must not change the count");
    }

    @Override
    public int sum(Backend backend) {
      return count;
    }
  }
}
