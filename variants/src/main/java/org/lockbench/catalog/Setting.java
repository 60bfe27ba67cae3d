package org.lockbench.catalog;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.lockbench.catalog.internal.WorkTime;
import org.lockbench.catalog.internal.WorkUnit;
import org.lockbench.internal.UsageException;

/**
 * One parameter of a workload: its name, default, range, parsing and help. {@code --param}, {@code
 * list}, the result files and the manual all derive from it.
 *
 * @param <T> the type of its values
 */
public final class Setting<T> {
  private static final int MAX_WORK_UNITS = 10_000_000;

  private static final Values<Integer> WORK_UNITS = orTimes(wholeNumbers(0, MAX_WORK_UNITS));

  /** Every subject has this one, and the harness spends it. */
  public static final Setting<Integer> THINK_TIME =
      workUnits("thinkTime", 50, "Work units between operations; a unit is about 5 cycles");

  public static final Setting<Integer> HOLD_TIME =
      workUnits("holdTime", 10, "Work units inside the critical section");

  /** A set of values, and how they are spelt. Reading gives nothing for a text outside the set. */
  private record Values<T>(
      String range, Function<String, Optional<T>> read, Function<T, String> spell, boolean isWork) {
    Values(String range, Function<String, Optional<T>> read, Function<T, String> spell) {
      this(range, read, spell, false);
    }
  }

  private final String name;
  private final T standard;
  private final Values<T> values;
  private final String help;
  private final @Nullable Subject<?> builtOn;

  private Setting(
      String name, T standard, Values<T> values, String help, @Nullable Subject<?> builtOn) {
    this.name = name;
    this.standard = standard;
    this.values = values;
    this.help = help;
    this.builtOn = builtOn;
  }

  public static Setting<Integer> integer(String name, int standard, int min, int max, String help) {
    return new Setting<>(name, standard, wholeNumbers(min, max), help, null);
  }

  public static Setting<Integer> powerOfTwo(
      String name, int standard, int min, int max, String help) {
    Values<Integer> powers =
        wholeNumbers(
            "a power of two from " + min + " to " + max,
            value -> value >= min && value <= max && Integer.bitCount(value) == 1);
    return new Setting<>(name, standard, powers, help, null);
  }

  /** For {@code Backend.chance}. */
  public static Setting<Integer> percent(String name, int standard, String help) {
    return integer(name, standard, 0, 100, help);
  }

  /**
   * For {@code Backend.work}. Its value must change nothing that the workload builds. The user may
   * give a time such as {@code 200ns}, which reaches the workload as work units.
   */
  public static Setting<Integer> workUnits(String name, int standard, String help) {
    return new Setting<>(name, standard, WORK_UNITS, help, null);
  }

  public static Setting<Double> decimal(
      String name, double standard, double min, double max, String help) {
    Values<Double> decimals =
        new Values<>(
            "a number from " + plain(min) + " to " + plain(max),
            // Double's own parser would take 1d and 0x1p0.
            text ->
                number(text, digits -> new BigDecimal(digits).doubleValue())
                    .filter(value -> value >= min && value <= max),
            Setting::plain);
    return new Setting<>(name, standard, decimals, help, null);
  }

  /** One of an enum's constants, each spelt in lower case with hyphens. */
  public static <E extends Enum<E>> Setting<E> choice(String name, E standard, String help) {
    List<E> constants = List.of(standard.getDeclaringClass().getEnumConstants());
    Function<E, String> spell = each -> each.name().toLowerCase(Locale.ROOT).replace('_', '-');
    Values<E> choices =
        new Values<>(
            "one of " + constants.stream().map(spell).collect(joining(", ")),
            text -> constants.stream().filter(each -> spell.apply(each).equals(text)).findFirst(),
            spell);
    return new Setting<>(name, standard, choices, help, null);
  }

  /** The variant of a subject that this one is built on, for {@link Setup#variant(Subject)}. */
  public static Setting<String> variantOf(Subject<?> subject, String standard) {
    Values<String> names = new Values<>("a variant of " + subject, Optional::of, name -> name);
    return new Setting<>(
        subject.name(), standard, names, "The " + subject + " variant underneath", subject);
  }

  /** The same setting, for a subject that needs another default. */
  public Setting<T> withDefault(T value) {
    return new Setting<>(name, value, values, help, builtOn);
  }

  /** The same setting with {@code word} as its default, which leaves the choice to the workload. */
  @SuppressWarnings("OptionalMapToOptional") // The outer one is empty for a bad text.
  public Setting<Optional<T>> orElse(String word) {
    Values<Optional<T>> optional =
        new Values<>(
            word + " or " + values.range,
            text ->
                text.equals(word)
                    ? Optional.of(Optional.empty())
                    : values.read.apply(text).map(Optional::of),
            value -> value.map(values.spell).orElse(word),
            values.isWork);
    return new Setting<>(name, Optional.empty(), optional, help, null);
  }

  public String name() {
    return name;
  }

  public String defaultValue() {
    return values.spell.apply(standard);
  }

  public String help() {
    return help;
  }

  /** The values that it takes, such as "a whole number from 0 to 100". */
  public String range() {
    return values.range;
  }

  public boolean isWorkUnits() {
    return values.isWork;
  }

  /** The subject whose variant every value names, if there is one. */
  public Optional<Subject<?>> builtOn() {
    return Optional.ofNullable(builtOn);
  }

  /** Throws {@link IllegalArgumentException}, with one line that gives the range. */
  public T parse(String text) {
    return values
        .read
        .apply(text)
        .orElseThrow(
            () -> new UsageException(name + " must be " + range() + ", not '" + text + "'"));
  }

  /**
   * The one spelling of a value: 5 for 05, and 1us for 1000ns. It throws as {@link #parse} does.
   */
  public String canonical(String text) {
    return WorkTime.parse(text)
        .filter(time -> isWorkUnits())
        .map(WorkTime::toString)
        .orElseGet(() -> values.spell.apply(parse(text)));
  }

  @Override
  public String toString() {
    return name;
  }

  private static Values<Integer> orTimes(Values<Integer> units) {
    return new Values<>(
        units.range + ", or " + WorkTime.RANGE,
        text ->
            units
                .read
                .apply(text)
                .or(() -> WorkTime.parse(text).map(time -> time.inUnitsOf(WorkUnit.nanos()))),
        units.spell,
        /* isWork= */ true);
  }

  private static Values<Integer> wholeNumbers(int min, int max) {
    return wholeNumbers(
        "a whole number from " + min + " to " + max, value -> value >= min && value <= max);
  }

  private static Values<Integer> wholeNumbers(String range, Predicate<Integer> allowed) {
    return new Values<>(
        range, text -> number(text, Integer::valueOf).filter(allowed), Object::toString);
  }

  private static <N> Optional<N> number(String text, Function<String, N> parser) {
    try {
      return Optional.of(parser.apply(text.strip()));
    } catch (NumberFormatException e) {
      return Optional.empty();
    }
  }

  private static String plain(double value) {
    return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
  }
}
