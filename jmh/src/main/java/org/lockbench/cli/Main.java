package org.lockbench.cli;

import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The entry point of {@code benchmarks.jar}. */
@Command(name = "java -jar benchmarks.jar", mixinStandardHelpOptions = true)
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    System.exit(new CommandLine(new Main()).execute(args));
  }
}
