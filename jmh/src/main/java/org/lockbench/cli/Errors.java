package org.lockbench.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import org.lockbench.internal.UsageException;
import org.lockbench.results.PlainText;
import org.lockbench.results.UnusableInputException;
import org.lockbench.run.RunFailure;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns a failure into one line and an exit code. Only a bug of ours gets a stack trace. */
final class Errors {
  private Errors() {}

  static int report(Exception failure, PrintWriter err) {
    if (failure instanceof ParameterException usage) {
      return line(usage.getMessage() + hint(usage), ExitCode.USAGE, err);
    }
    if (failure instanceof UsageException || failure instanceof UnusableInputException) {
      return line(String.valueOf(failure.getMessage()), ExitCode.USAGE, err);
    }
    if (failure instanceof RunFailure fork) {
      err.print(fork.detail());
    } else if (!(failure instanceof IOException || failure instanceof UncheckedIOException)) {
      failure.printStackTrace(err);
    }
    return line(String.valueOf(failure.getMessage()), ExitCode.SOFTWARE, err);
  }

  private static String hint(ParameterException usage) {
    if (usage instanceof UnmatchedArgumentException unmatched
        && unmatched.isUnknownOption()
        && unmatched.getSuggestions().size() == 1) {
      return "; did you mean " + unmatched.getSuggestions().get(0) + "?";
    }
    boolean subcommand = usage.getCommandLine().getParent() != null;
    return "; see " + (subcommand ? usage.getCommandLine().getCommandName() + " " : "") + "--help";
  }

  private static int line(String message, int exitCode, PrintWriter err) {
    err.println("error: " + PlainText.of(message.strip().replaceAll("\\s*\\R\\s*", " ")));
    err.flush();
    return exitCode;
  }
}
