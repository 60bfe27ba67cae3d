package org.lockbench.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.lockbench.benchmarks.Forks;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.Trait;
import org.lockbench.catalog.Variant;
import org.lockbench.internal.UsageException;
import org.lockbench.results.PlainText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "list",
    mixinStandardHelpOptions = true,
    sortOptions = false,
    description = "Lists the subjects, with their variants and parameters.")
final class ListCommand implements Runnable {
  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "SUBJECT",
      completionCandidates = Candidates.Subjects.class,
      description = "Only these. Default: all.")
  private List<String> names = new ArrayList<>();

  @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default) or json.")
  private String format = "text";

  @Mixin private PluginOption plugins;

  @Override
  public void run() {
    Catalog catalog = plugins.catalog();
    List<Subject<?>> subjects =
        names.isEmpty()
            ? catalog.subjects()
            : names.stream().<Subject<?>>map(catalog::subject).toList();
    PrintWriter out = spec.commandLine().getOut();
    switch (format.toLowerCase(Locale.ROOT)) {
      case "text" -> subjects.forEach(subject -> out.println(text(catalog, subject)));
      case "json" -> {
        ArrayNode all = JsonNodeFactory.instance.arrayNode();
        subjects.forEach(subject -> describe(catalog, subject, all.addObject()));
        out.println(all.toPrettyString());
      }
      default -> throw new UsageException("--format must be text or json, not " + format);
    }
    out.flush();
  }

  private static String text(Catalog catalog, Subject<?> subject) {
    Columns table = new Columns();
    for (Variant<?> variant : catalog.variants(subject)) {
      List<String> facts = new ArrayList<>(List.of(variant.description()));
      variant.traits().forEach(trait -> facts.add(trait.description()));
      table.add(
          variant.name() + role(subject, variant),
          PlainText.of(String.join("; ", facts) + " [" + variant.origin() + "]"));
    }
    for (Setting<?> setting : subject.settings()) {
      table.add(
          PlainText.of("--param " + setting + "=" + setting.defaultValue()),
          PlainText.of(setting.help()));
    }
    String source = catalog.pluginOf(subject).map(jar -> " [" + jar + "]").orElse("");
    String heading =
        new Columns().add(PlainText.of(subject + ": " + subject.description() + source)).render();
    return heading.stripLeading() + table.render();
  }

  private static String role(Subject<?> subject, Variant<?> variant) {
    if (variant.name().equals(subject.before())) {
      return " (before)";
    }
    return variant.name().equals(subject.after()) ? " (after)" : "";
  }

  private static void describe(Catalog catalog, Subject<?> subject, ObjectNode node) {
    node.put("subject", subject.name()).put("description", subject.description());
    node.put("benchmark", Forks.benchmark(subject));
    node.put("before", subject.before()).put("after", subject.after());
    ArrayNode variants = node.putArray("variants");
    for (Variant<?> variant : catalog.variants(subject)) {
      ObjectNode entry = variants.addObject().put("name", variant.name());
      entry.put("description", variant.description()).put("origin", variant.origin());
      variant.traits().stream().map(ListCommand::label).forEach(entry.putArray("traits")::add);
    }
    ArrayNode parameters = node.putArray("parameters");
    for (Setting<?> setting : subject.settings()) {
      parameters
          .addObject()
          .put("name", setting.name())
          .put("default", setting.defaultValue())
          .put("description", setting.help())
          .put("range", setting.range());
    }
  }

  private static String label(Trait trait) {
    return trait.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
