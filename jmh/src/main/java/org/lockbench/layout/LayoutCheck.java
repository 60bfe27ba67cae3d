package org.lockbench.layout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.lockbench.catalog.Catalog.PLUGINS_PROPERTY;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Checks every variant whose layout is the point. It takes two JVMs: aligning all objects to a line
 * would make any class of up to 64 bytes look right.
 */
public final class LayoutCheck {
  private LayoutCheck() {}

  /** One finding per variant, from JVMs with this one's JDK and plug-ins, and {@code jvmFlags}. */
  public static List<LayoutFinding> run(List<String> jvmFlags)
      throws IOException, InterruptedException {
    List<String> aligningFlags = new ArrayList<>(jvmFlags);
    aligningFlags.add(Placement.OBJECT_FLAG);
    Map<String, LayoutFinding> byVariant = new LinkedHashMap<>();
    for (List<String> flags : List.of(jvmFlags, aligningFlags)) {
      for (LayoutFinding finding : probe(flags)) {
        byVariant.merge(finding.subject() + "/" + finding.variant(), finding, LayoutCheck::both);
      }
    }
    return List.copyOf(byVariant.values());
  }

  private static LayoutFinding[] probe(List<String> jvmFlags)
      throws IOException, InterruptedException {
    Path findings = Files.createTempFile("lockbench-layout", ".json");
    try {
      List<String> command = new ArrayList<>();
      command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
      command.add("-D" + PLUGINS_PROPERTY + "=" + System.getProperty(PLUGINS_PROPERTY, ""));
      command.addAll(jvmFlags);
      command.addAll(List.of("-cp", System.getProperty("java.class.path")));
      command.addAll(List.of(LayoutProbe.class.getName(), findings.toString()));
      Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      if (process.waitFor() != 0) {
        throw new IOException("the JVM that checks layouts failed: " + output.strip());
      }
      return new ObjectMapper().readValue(findings.toFile(), LayoutFinding[].class);
    } finally {
      Files.deleteIfExists(findings);
    }
  }

  private static LayoutFinding both(LayoutFinding first, LayoutFinding second) {
    return new LayoutFinding(
        first.subject(),
        first.variant(),
        first.ok() && second.ok(),
        first.finding() + "; " + second.finding(),
        first.picture() + second.picture());
  }
}
