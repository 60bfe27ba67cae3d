package org.lockbench.shmem;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * An array of shared records.
 *
 * @param stride bytes from the start of one record to the next
 * @param lineOffset bytes from the start of a cache line to the first record
 */
public record Region(
    String name, Struct struct, int count, int stride, int lineOffset, Address start) {

  public Address at(int index) {
    return start.plus(Objects.checkIndex(index, count) * (stride / Integer.BYTES));
  }

  /** Wraps every record, in order. */
  public <T> List<T> map(Function<Address, T> wrapper) {
    return IntStream.range(0, count).mapToObj(this::at).map(wrapper).toList();
  }
}
