package org.lockbench.benchmarks.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lockbench.internal.UsageException;

/** Tries a {@code java} and its flags before anything is measured on them. */
public final class JvmProbe {
  private static final int PATIENCE_SECONDS = 60;

  private JvmProbe() {}

  public static Launcher identify(String java) {
    String settings = outputOf(java, List.of("-XshowSettings:properties"));
    String release = property("java.specification.version", settings, java);
    return new Launcher(
        "",
        java,
        List.of(),
        property("java.version", settings, java),
        property("java.vm.name", settings, java)
            + " "
            + property("java.vm.version", settings, java),
        // Java 8 calls itself 1.8.
        Integer.parseInt(release.replaceFirst("^1\\.", "")));
  }

  public static void requireStarts(Launcher launcher) {
    String unused = outputOf(launcher.java(), launcher.flags());
  }

  private static String property(String name, String settings, String java) {
    Matcher line =
        Pattern.compile("(?m)^\\s+" + Pattern.quote(name) + " = (.+)$").matcher(settings);
    if (!line.find()) {
      throw new UsageException(java + " is no java: it does not tell its " + name);
    }
    return line.group(1).strip();
  }

  private static String outputOf(String java, List<String> flags) {
    List<String> command = new ArrayList<>(List.of(java));
    command.addAll(flags);
    command.add("-version");
    try {
      Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
      process.getOutputStream().close();
      CompletableFuture.delayedExecutor(PATIENCE_SECONDS, TimeUnit.SECONDS)
          .execute(process::destroyForcibly);
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      if (process.onExit().join().exitValue() != 0) {
        throw new UsageException(
            "`%s` fails: %s"
                .formatted(
                    String.join(" ", command), output.lines().limit(2).collect(joining(" "))));
      }
      return output;
    } catch (IOException e) {
      throw new UsageException(
          "cannot start " + java + "; --java takes a JDK's folder or its bin/java", e);
    }
  }
}
