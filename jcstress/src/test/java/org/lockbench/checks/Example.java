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
import java.util.stream.Stream;

/** One of the example plug-ins, built with javac and jar, perhaps after edits. */
final class Example {
  private static final Path EXAMPLES = Path.of("../examples");

  private final Map<String, String> sources = new TreeMap<>();
  private final Map<String, String> services = new TreeMap<>();
  private boolean processesAnnotations;

  private Example(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String fileName = file.getFileName().toString();
        if (fileName.endsWith(".java")) {
          sources.put(fileName, Files.readString(file));
        } else if (file.getParent().endsWith("services")) {
          services.put(fileName, Files.readString(file));
        }
      }
    }
  }

  static Example ticketLock() throws IOException {
    return new Example(EXAMPLES.resolve("ticket-lock"));
  }

  static Example boundedQueue() throws IOException {
    return new Example(EXAMPLES.resolve("bounded-queue"));
  }

  static Example rwTicketLock() throws IOException {
    return new Example(Path.of("src/test/resources/rw-ticket"));
  }

  String source(String file) {
    return sources.get(file);
  }

  Example edit(String file, String original, String replacement) throws Seeder.StaleEdit {
    sources.put(file, Seeder.apply(new SeededBug.Edit(file, original, replacement), source(file)));
    return this;
  }

  Example withStressTest(String file, String source) {
    sources.put(file, source);
    processesAnnotations = true;
    return this;
  }

  Example withoutSuite() {
    services.remove(SuiteDefinition.class.getName());
    return this;
  }

  Path build(Path parent) throws IOException {
    Path folder = Files.createTempDirectory(parent, "plug in");
    Path classes = folder.resolve("classes");
    Path serviceFolder = Files.createDirectories(classes.resolve("META-INF/services"));
    for (Map.Entry<String, String> service : services.entrySet()) {
      Files.writeString(serviceFolder.resolve(service.getKey()), service.getValue());
    }
    List<String> javac = new ArrayList<>(List.of("-nowarn", "-d", classes.toString()));
    javac.addAll(List.of("-cp", Launch.CHECKS.toString()));
    javac.addAll(
        processesAnnotations
            ? List.of("-processorpath", Launch.CHECKS.toString())
            : List.of("-proc:none"));
    for (Map.Entry<String, String> source : sources.entrySet()) {
      javac.add(Files.writeString(folder.resolve(source.getKey()), source.getValue()).toString());
    }
    run("javac", javac);
    Path jar = folder.resolve("example.jar");
    run("jar", List.of("cf", jar.toString(), "-C", classes.toString(), "."));
    return jar;
  }

  private static void run(String name, List<String> arguments) {
    ToolProvider tool = ToolProvider.findFirst(name).orElseThrow();
    assertThat(tool.run(System.out, System.err, arguments.toArray(String[]::new))).isZero();
  }
}
