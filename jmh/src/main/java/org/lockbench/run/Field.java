package org.lockbench.run;

import java.io.DataInput;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.lockbench.benchmarks.internal.TurnLink.Message;
import org.lockbench.benchmarks.internal.TurnLink.Order;

/** Some JVMs of a set, and what they all do between turns. */
record Field(List<TurnFork> forks) {
  /** Has them do something that is not measured, side by side. */
  void orderAll(Order order) {
    orderAll(order, fork -> Message.EMPTY);
  }

  void orderAll(Order order, Function<TurnFork, Message> body) {
    forks.forEach(fork -> fork.order(order, body.apply(fork)));
    forks.forEach(fork -> fork.await(nothing -> true));
  }

  Field without(Field others) {
    return new Field(forks.stream().filter(fork -> !others.forks.contains(fork)).toList());
  }

  /** The most milliseconds of compiling that any of them finishes during some work. */
  long compiledDuring(Runnable work) {
    List<Long> before = compileMillis();
    work.run();
    List<Long> after = compileMillis();
    return IntStream.range(0, forks.size())
        .mapToLong(i -> after.get(i) - before.get(i))
        .max()
        .orElse(0);
  }

  private List<Long> compileMillis() {
    return forks.stream()
        .map(fork -> fork.ask(Order.COMPILE_TIME, Message.EMPTY, DataInput::readLong))
        .toList();
  }
}
