package org.lockbench.workload;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.lockbench.backend.Backends;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.Trait;
import org.lockbench.catalog.Variant;
import org.lockbench.shmem.SharedMemory;

/** What a workload is built from. Its getters reject a bad value with a one-line message. */
final class Setup {
  private static final int MAX_WORK_UNITS = 10_000_000;

  private final Catalog catalog;
  private final Subject<?> subject;
  private final Map<String, String> values = new LinkedHashMap<>();
  private final SharedMemory memory;
  private final Backends backends;
  private final Set<Trait> traits = EnumSet.noneOf(Trait.class);
  private final Set<Parameter> durations = new LinkedHashSet<>();
  private long tableEntries;
  private long spareBytes;
  private int recordLimit = Integer.MAX_VALUE;
  private int recordsAsked;

  Setup(
      Catalog catalog,
      Subject<?> subject,
      Map<String, String> overrides,
      SharedMemory memory,
      Backends backends) {
    this.catalog = catalog;
    this.subject = subject;
    this.memory = memory;
    this.backends = backends;
    Workloads.parameters(subject).forEach(each -> values.put(each.name(), each.defaultValue()));
    overrides.forEach(this::override);
  }

  private void override(String name, String value) {
    if (values.replace(name, value) == null) {
      String choices = String.join(", ", values.keySet());
      throw new IllegalArgumentException(
          subject + " has no parameter '" + name + "'; choose from " + choices);
    }
  }

  Subject<?> subject() {
    return subject;
  }

  SharedMemory memory() {
    return memory;
  }

  Backends backends() {
    return backends;
  }

  int threads() {
    return backends.count();
  }

  /** The measured variant of the subject under study, or else the one its parameter names. */
  <F> F variant(Subject<F> of) {
    return variant(of, variantName(of));
  }

  String variantName(Subject<?> of) {
    return text(of.equals(subject) ? Workloads.VARIANT : of.name());
  }

  <F> F variant(Subject<F> of, String name) {
    Variant<F> variant = catalog.variant(of, name);
    traits.addAll(variant.traits());
    return variant.factory();
  }

  /** For a workload that cannot be built on every variant. */
  boolean hasTrait(Subject<?> of, String name, Trait trait) {
    return catalog.variant(of, name).traits().contains(trait);
  }

  String text(String name) {
    return Objects.requireNonNull(values.get(name), name);
  }

  int integer(Parameter parameter, int min, int max) {
    try {
      int value = Integer.parseInt(text(parameter.name()));
      if (value >= min && value <= max) {
        return value;
      }
    } catch (NumberFormatException e) {
      // Reported below, with the range.
    }
    throw rejected(parameter, "a whole number from " + min + " to " + max);
  }

  int powerOfTwo(Parameter parameter, int min, int max) {
    int value = integer(parameter, min, max);
    if (Integer.bitCount(value) != 1) {
      throw rejected(parameter, "a power of two");
    }
    return value;
  }

  int percent(Parameter parameter) {
    return integer(parameter, 0, 100);
  }

  int workUnits(Parameter parameter) {
    durations.add(parameter);
    return integer(parameter, 0, MAX_WORK_UNITS);
  }

  /** The parameters read as work units so far. They change nothing that is built. */
  Set<Parameter> durations() {
    return Collections.unmodifiableSet(durations);
  }

  /** Asks for a miniature, which is for validating and never for measuring. */
  void limitRecords(int limit) {
    recordLimit = limit;
  }

  /** How many to build of the buffers or locks that the workload's size is proportional to. */
  int records(int asked) {
    recordsAsked = asked;
    return Math.min(asked, recordLimit);
  }

  int recordsAsked() {
    return recordsAsked;
  }

  /** Notes the entries of a hash table, which a check copies to the heap. */
  void expectTableEntries(long entries) {
    tableEntries += entries;
  }

  /** Notes shared memory that is only there to be filled, and that no operation comes back to. */
  void addSpareBytes(long bytes) {
    spareBytes += bytes;
  }

  long spareBytes() {
    return spareBytes;
  }

  long tableEntries() {
    return tableEntries;
  }

  double decimal(Parameter parameter, double min, double max) {
    try {
      double value = Double.parseDouble(text(parameter.name()));
      if (value >= min && value <= max) {
        return value;
      }
    } catch (NumberFormatException e) {
      // Reported below, with the range.
    }
    throw rejected(parameter, "a number from " + min + " to " + max);
  }

  /** The constant whose name, in lower case with hyphens, is the value. */
  <E extends Enum<E>> E choice(Parameter parameter, Class<E> type) {
    E[] constants = type.getEnumConstants();
    for (E constant : constants) {
      if (spelling(constant).equals(text(parameter.name()))) {
        return constant;
      }
    }
    throw rejected(
        parameter,
        "one of " + Arrays.stream(constants).map(Setup::spelling).collect(joining(", ")));
  }

  IllegalArgumentException rejected(Parameter parameter, String requirement) {
    return new IllegalArgumentException(
        parameter.name() + " must be " + requirement + ", not '" + text(parameter.name()) + "'");
  }

  Map<String, String> values() {
    return Collections.unmodifiableMap(values);
  }

  /** Those of every variant asked for so far. */
  Set<Trait> traits() {
    return Collections.unmodifiableSet(traits);
  }

  private static String spelling(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
