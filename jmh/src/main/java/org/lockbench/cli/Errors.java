package org.lockbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import org.lockbench.internal.PluginFailure;
import org.lockbench.internal.Throwables;
import org.lockbench.internal.UsageException;
import org.lockbench.results.PlainText;
import org.lockbench.results.UnusableInputException;
import org.lockbench.run.RunFailure;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * Turns a failure into one line and an exit code. Details go to a file, and only a bug of ours gets
 * a stack trace on the terminal.
 */
final class Errors {
  private final PrintWriter err;

  private Errors(PrintWriter err) {
    this.err = err;
  }

  static int report(Throwable failure, PrintWriter err) {
    return new Errors(err).report(failure);
  }

  private int report(Throwable failure) {
    String message = String.valueOf(failure.getMessage());
    if (failure instanceof ParameterException usage) {
      return line(message + hint(usage), "", ExitCode.USAGE);
    }
    if (failure instanceof UsageException usage) {
      return line(message + Spelling.hint(usage), pluginTrace(usage), ExitCode.USAGE);
    }
    if (failure instanceof UnusableInputException) {
      return line(message, "", ExitCode.USAGE);
    }
    if (failure instanceof RunFailure run) {
      return line(message, run.detail(), ExitCode.SOFTWARE);
    }
    if (failure instanceof PluginFailure) {
      return line(message, pluginTrace(failure), ExitCode.SOFTWARE);
    }
    Optional<RuntimeException> ofPlugin = PluginFailure.tracedFrom(failure);
    if (ofPlugin.isPresent()) {
      return report(ofPlugin.get());
    }
    // The JDK's own exception for unusable input. The names that we make up are plain ASCII.
    if (failure instanceof InvalidPathException path) {
      return line(
          "'" + path.getInput() + "' cannot name a file: " + path.getReason(), "", ExitCode.USAGE);
    }
    if (failure instanceof IOException || failure instanceof UncheckedIOException) {
      return line(message, "", ExitCode.SOFTWARE);
    }
    failure.printStackTrace(err);
    return line("lockbench itself failed: " + failure, "", ExitCode.SOFTWARE);
  }

  private static String pluginTrace(Throwable failure) {
    return Throwables.chain(failure).stream()
        .filter(PluginFailure.class::isInstance)
        .findFirst()
        .map(Throwable::getCause)
        .map(Throwables::trace)
        .orElse("");
  }

  private static String hint(ParameterException usage) {
    if (usage instanceof UnmatchedArgumentException unmatched && unmatched.isUnknownOption()) {
      String typed = unmatched.getUnmatched().get(0).split("=", 2)[0];
      Optional<String> meant =
          Spelling.nearest(typed, usage.getCommandLine().getCommandSpec().optionsMap().keySet())
              .or(() -> onlySuggestion(unmatched));
      if (meant.isPresent()) {
        return Spelling.question(meant.get());
      }
    }
    boolean subcommand = usage.getCommandLine().getParent() != null;
    return "; see " + (subcommand ? usage.getCommandLine().getCommandName() + " " : "") + "--help";
  }

  /** Picocli goes by the first letters, and so knows an option that was cut short. */
  private static Optional<String> onlySuggestion(UnmatchedArgumentException unmatched) {
    return Optional.of(unmatched.getSuggestions())
        .filter(all -> all.size() == 1)
        .map(all -> all.get(0));
  }

  private int line(String message, String detail, int exitCode) {
    String whole = message + (detail.isEmpty() ? "" : keep(message, detail));
    err.println("error: " + PlainText.of(whole.strip().replaceAll("\\s*\\R\\s*", " ")));
    err.flush();
    return exitCode;
  }

  /** Returns the words that say where. Without a disk, the terminal is better than nothing. */
  private String keep(String message, String detail) {
    try {
      Path file = Files.createTempFile("lockbench-failure-", ".txt");
      Files.write(file, (message + "\n\n" + detail).getBytes(UTF_8));
      return " (see " + file + ")";
    } catch (IOException | IllegalArgumentException noFile) {
      detail.lines().map(PlainText::of).forEach(err::println);
      return "";
    }
  }
}
