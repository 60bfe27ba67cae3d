package org.lockbench.manual;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.Trait;
import org.lockbench.catalog.Variant;

/** The manual's tables, made from the subjects' definitions. */
final class ManualTables {
  private ManualTables() {}

  static String subjects(Stream<Subject<?>> subjects) {
    return table(
        subjects.map(
            subject ->
                row(
                    "[`%1$s`](docs/%1$s.md)".formatted(subject.name()),
                    subject.description(),
                    code(subject.before()),
                    code(subject.after()))),
        "Subject",
        "What it is",
        "Before",
        "After");
  }

  static String variants(Catalog catalog, Subject<?> subject) {
    return table(
        catalog.variants(subject).stream()
            .map(
                variant ->
                    row(
                        code(variant.name()) + role(subject, variant),
                        describe(variant),
                        variant.origin())),
        "Variant",
        "How it works",
        "Origin");
  }

  static String settings(Subject<?> subject) {
    return table(
        subject.settings().stream()
            .map(
                setting ->
                    row(
                        code(setting.name()),
                        code(setting.defaultValue()),
                        setting.help(),
                        values(setting))),
        "Setting",
        "Default",
        "Meaning",
        "Values");
  }

  /** The page with {@code table} between the markers of that name, which it must have. */
  static String fill(String page, String name, String table) {
    String start = "<!--generated:" + name + "-->\n";
    String end = "<!--/generated-->";
    Matcher block = Pattern.compile(start + ".*?" + end, Pattern.DOTALL).matcher(page);
    if (!block.find()) {
      throw new AssertionError("the page lacks " + start.strip() + " with its " + end);
    }
    return block.replaceFirst(Matcher.quoteReplacement(start + "\n" + table + "\n" + end));
  }

  private static String role(Subject<?> subject, Variant<?> variant) {
    if (variant.name().equals(subject.before())) {
      return " (before)";
    }
    return variant.name().equals(subject.after()) ? " (after)" : "";
  }

  private static String describe(Variant<?> variant) {
    return Stream.concat(
            Stream.of(variant.description()), variant.traits().stream().map(Trait::description))
        .collect(joining("; "));
  }

  private static String values(Setting<?> setting) {
    return setting
        .builtOn()
        .map(subject -> "[%s](%s.md#variants)".formatted(setting.range(), subject.name()))
        .orElse(setting.range());
  }

  private static String table(Stream<String> rows, String... headings) {
    return row(headings) + "|---".repeat(headings.length) + "|\n" + rows.collect(joining());
  }

  private static String row(String... cells) {
    return Arrays.stream(cells)
        .map(cell -> cell.replace("|", "\\|"))
        .collect(joining(" | ", "| ", " |\n"));
  }

  private static String code(String text) {
    return "`" + text + "`";
  }
}
