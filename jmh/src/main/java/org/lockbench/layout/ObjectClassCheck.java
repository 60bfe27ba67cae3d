package org.lockbench.layout;

import static org.lockbench.shmem.SharedMemory.CACHE_LINE;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jol.info.ClassLayout;

/** Checks the class of records that are objects, at the JVM's default alignment. */
final class ObjectClassCheck {
  /** Those of {@code object-64} in order, four bytes each, straight after the object header. */
  private static final List<String> FIELDS =
      List.of(
          "tablespace",
          "database",
          "relation",
          "fork",
          "block",
          "bufferId",
          "state",
          "waitBackend",
          "freeNext",
          "headerLock",
          "padding0",
          "padding1",
          "contentLock");

  private ObjectClassCheck() {}

  /** Rounding up can hide one field from the size, so the fields are compared as well. */
  static List<String> faultsIn(Class<?> type) {
    int header = Heap.objectHeaderSize();
    ClassLayout layout = ClassLayout.parseClass(type);
    List<String> expected =
        IntStream.range(0, FIELDS.size())
            .mapToObj(index -> FIELDS.get(index) + " at " + (header + index * Integer.BYTES))
            .toList();
    List<String> found =
        layout.fields().stream().map(field -> field.name() + " at " + field.offset()).toList();
    List<String> faults = new ArrayList<>(faultsInSize(layout, CACHE_LINE));
    expected.stream().filter(field -> !found.contains(field)).forEach(f -> faults.add("no " + f));
    found.stream()
        .filter(field -> !expected.contains(field))
        .forEach(f -> faults.add("stray " + f));
    return faults;
  }

  static List<String> faultsInSize(ClassLayout layout, int size) {
    return layout.instanceSize() == size
        ? List.of()
        : List.of("the class is " + layout.instanceSize() + " bytes, not " + size);
  }
}
