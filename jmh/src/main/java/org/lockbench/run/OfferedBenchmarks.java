package org.lockbench.run;

import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;

/** JMH's command line, blind to the benchmarks that work only under our own runner. */
final class OfferedBenchmarks extends CommandLineOptions {
  static final String INTERNAL = "^org\\.lockbench\\.benchmarks\\.internal\\.";

  private static final long serialVersionUID = 1;

  OfferedBenchmarks(String[] arguments) throws CommandLineOptionException {
    super(arguments);
  }

  @Override
  public List<String> getExcludes() {
    return Stream.concat(super.getExcludes().stream(), Stream.of(INTERNAL)).toList();
  }
}
