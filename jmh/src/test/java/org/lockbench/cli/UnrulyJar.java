package org.lockbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import org.lockbench.catalog.Plugin;
import org.lockbench.catalog.SubjectDefinition;

/** Builds the plug-in whose source is among the resources, as its author would. */
final class UnrulyJar {
  /** The system property that says where and how it goes wrong. */
  static final String CUE = "unruly";

  private static final String SOURCE = "src/test/resources/org/lockbench/cli/Unruly.java";

  private UnrulyJar() {}

  static Path buildIn(Path folder) throws IOException {
    Path classes = folder.resolve("classes");
    Path services = Files.createDirectories(classes.resolve("META-INF/services"));
    for (Class<?> service : List.of(Plugin.class, SubjectDefinition.class)) {
      Files.writeString(services.resolve(service.getName()), "Unruly");
    }
    String classPath = System.getProperty("java.class.path");
    run("javac", "-proc:none", "-cp", classPath, "-d", classes.toString(), SOURCE);
    Path jar = folder.resolve("unruly.jar");
    run("jar", "cf", jar.toString(), "-C", classes.toString(), ".");
    return jar;
  }

  private static void run(String tool, String... arguments) {
    assertThat(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, arguments))
        .as(tool)
        .isZero();
  }
}
