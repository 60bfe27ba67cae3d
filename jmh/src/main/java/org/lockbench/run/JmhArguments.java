package org.lockbench.run;

import java.util.List;
import java.util.stream.Stream;
import org.lockbench.benchmarks.EventProfiler;
import org.lockbench.benchmarks.internal.FolderProfiler;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.ProfilerConfig;
import org.openjdk.jmh.util.Optional;

/** JMH's command line, less what we do ourselves: choosing benchmarks and writing the results. */
final class JmhArguments extends CommandLineOptions {
  private static final long serialVersionUID = 1;

  private final List<ProfilerConfig> profilers;

  JmhArguments(String[] arguments) throws CommandLineOptionException {
    super(arguments);
    profilers =
        super.getProfilers().stream()
            .filter(profiler -> !profiler.getKlass().equals(EventProfiler.class.getName()))
            .map(BundledProfiler::supply)
            .map(FolderProfiler::around)
            .toList();
  }

  /** The names given to {@code -p}. JMH can confirm a name, but cannot list them. */
  List<String> parameterNames(String[] arguments) {
    return Stream.of(arguments)
        .flatMap(argument -> Stream.of(argument, argument.replaceFirst("^--?p=?", "")))
        .filter(argument -> argument.contains("="))
        .map(argument -> argument.substring(0, argument.indexOf('=')))
        .filter(name -> getParameter(name).hasValue())
        .distinct()
        .toList();
  }

  @Override
  public List<String> getIncludes() {
    return List.of();
  }

  /** A pattern might match the generic benchmark, and not the subject that it stands for. */
  @Override
  public List<String> getExcludes() {
    return List.of();
  }

  @Override
  public Optional<String> getResult() {
    return Optional.none();
  }

  @Override
  public Optional<ResultFormatType> getResultFormat() {
    return Optional.none();
  }

  @Override
  public List<ProfilerConfig> getProfilers() {
    return profilers;
  }
}
