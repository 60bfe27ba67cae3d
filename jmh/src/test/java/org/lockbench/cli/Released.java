package org.lockbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** One release's stored samples, and the means to hold today's commands to them. */
record Released(String version) {
  private static final ObjectMapper MAPPER = new ObjectMapper();

  static List<Released> all() throws IOException {
    return Files.readAllLines(Path.of("../.ci/releases")).stream()
        .filter(line -> !line.isBlank() && !line.startsWith("#"))
        .map(line -> new Released(line.split(" ", -1)[0]))
        .toList();
  }

  Path path(String name) {
    return Path.of("src/test/resources/releases", version, name);
  }

  /** The lines below the heading. No cell holds a comma. */
  List<String[]> table(String name) throws IOException {
    List<String[]> lines =
        Files.readAllLines(path(name)).stream().skip(1).map(line -> line.split(",", -1)).toList();
    assertThat(lines).as(name).isNotEmpty();
    return lines;
  }

  Path copy(String name, Path target) throws IOException {
    Path source = path(name);
    try (Stream<Path> files = Files.walk(source)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Path copy = target.resolve(source.relativize(file));
        Files.createDirectories(copy.getParent());
        Files.copy(file, copy);
      }
    }
    return target;
  }

  static JsonNode json(Path file) throws IOException {
    return MAPPER.readTree(file.toFile());
  }

  static JsonNode jsonOf(Object... arguments) throws IOException {
    return MAPPER.readTree(execute(0, arguments));
  }

  /** Runs today's command, and returns its standard output. */
  static String execute(int exitCode, Object... arguments) {
    String[] line = Stream.of(arguments).map(Object::toString).toArray(String[]::new);
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    assertThat(Main.execute(new PrintWriter(out, true), new PrintWriter(err, true), line))
        .as("the exit code of %s%n%s", String.join(" ", line), err)
        .isEqualTo(exitCode);
    return out.toString();
  }
}
