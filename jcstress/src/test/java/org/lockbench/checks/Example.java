package org.lockbench.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.spi.ToolProvider;
import org.lockbench.catalog.Catalog;

/** The ticket-lock plug-in, built by the steps in docs/plugins.md, perhaps after edits. */
final class Example {
  private static final Path ROOT = Path.of("../examples/ticket-lock");

  private final Map<String, String> sources = new TreeMap<>();

  Example() throws IOException {
    for (String file : List.of("TicketLock.java", "TicketPlugin.java")) {
      sources.put(file, Files.readString(ROOT.resolve("src/com/example/ticket").resolve(file)));
    }
  }

  Example editLock(String original, String replacement) throws Seeder.StaleEdit {
    return edit(new SeededBug.Edit("TicketLock.java", original, replacement));
  }

  Example editPlugin(String original, String replacement) throws Seeder.StaleEdit {
    return edit(new SeededBug.Edit("TicketPlugin.java", original, replacement));
  }

  private Example edit(SeededBug.Edit edit) throws Seeder.StaleEdit {
    sources.put(edit.file(), Seeder.apply(edit, sources.get(edit.file())));
    return this;
  }

  Path build(Path parent) throws IOException {
    Path folder = Files.createTempDirectory(parent, "plug in");
    String classes = folder.resolve("classes").toString();
    String variants = Project.locationOf(Catalog.class).toString();
    List<String> javac = new ArrayList<>(List.of("-proc:none", "-cp", variants, "-d", classes));
    for (Map.Entry<String, String> source : sources.entrySet()) {
      javac.add(Files.writeString(folder.resolve(source.getKey()), source.getValue()).toString());
    }
    run("javac", javac);
    Path jar = folder.resolve("ticket.jar");
    String resources = ROOT.resolve("resources").toString();
    run("jar", List.of("cf", jar.toString(), "-C", classes, ".", "-C", resources, "."));
    return jar;
  }

  private static void run(String name, List<String> arguments) {
    ToolProvider tool = ToolProvider.findFirst(name).orElseThrow();
    assertThat(tool.run(System.out, System.err, arguments.toArray(String[]::new))).isZero();
  }
}
