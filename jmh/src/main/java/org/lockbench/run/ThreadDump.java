package org.lockbench.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Asks another JVM what its threads are doing. */
final class ThreadDump {
  private static final int PATIENCE_SECONDS = 30;
  private static final int PRINTING_SECONDS = 2;

  private ThreadDump() {}

  /** The dump, or a line that says where it went. */
  static String of(ProcessHandle jvm) {
    String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
    String pid = Long.toString(jvm.pid());
    // A JRE has no jcmd, but any JVM answers SIGQUIT on its own output.
    return outputOf(jcmd, pid, "Thread.print")
        .or(
            () ->
                outputOf("sh", "-c", "kill -QUIT " + pid + " && sleep " + PRINTING_SECONDS)
                    .map(unused -> "The fork was asked to print its threads with SIGQUIT.\n"))
        .orElse("The fork gave no thread dump.\n");
  }

  private static Optional<String> outputOf(String... command) {
    try {
      Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
      CompletableFuture.delayedExecutor(PATIENCE_SECONDS, TimeUnit.SECONDS)
          .execute(process::destroyForcibly);
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      return process.waitFor() == 0 ? Optional.of(output) : Optional.empty();
    } catch (IOException e) {
      return Optional.empty();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return Optional.empty();
    }
  }
}
