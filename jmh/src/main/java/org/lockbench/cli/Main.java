package org.lockbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntFunction;
import org.lockbench.catalog.Catalog;
import org.lockbench.internal.UsageException;
import org.lockbench.run.Cell;
import org.lockbench.run.Settings;
import org.lockbench.run.Tour;
import org.lockbench.run.Version;
import org.lockbench.run.internal.StandardOutput;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The entry point of {@code benchmarks.jar}. Without a command, it is the tour. */
@Command(
    name = "java -jar benchmarks.jar",
    sortOptions = false,
    customSynopsis = {
      "java -jar benchmarks.jar [OPTION...]           the tour",
      "   or: java -jar benchmarks.jar COMMAND [ARGUMENT...] see COMMAND --help",
      "   or: java -jar benchmarks.jar [PATTERN...] [FLAG...] JMH itself; -h lists its flags"
    },
    description = {
      "",
      "Measures PostgreSQL's locking patches, rebuilt in Java. The tour runs six patches, before"
          + " against after, on one thread, on all CPUs and in a crowd, in about five minutes."
    },
    optionListHeading = "%nOptions of the tour:%n",
    commandListHeading = "%nCommands:%n",
    footerHeading = "%nExamples:%n",
    footer = {
      "  java -jar benchmarks.jar --quick",
      "  java -jar benchmarks.jar run pin --threads 1,2,4",
      "  java -jar benchmarks.jar PinBenchmark -t 2 -p variant=cas -prof gc -rf json",
      "",
      "Exit code: 0 done, 1 a check, benchmark or gate failed, 2 bad usage or unusable input."
    },
    subcommands = {
      ListCommand.class,
      RunCommand.class,
      DuelCommand.class,
      NoiseCommand.class,
      DiffCommand.class,
      ReportCommand.class,
      LayoutCommand.class,
      ProfileCommand.class,
      LocksCommand.class,
      ReproduceCommand.class,
      PredictCommand.class,
      CalibrateCommand.class,
      ScoreCommand.class,
      CompletionCommand.class,
      CommandLine.HelpCommand.class,
    })
public final class Main implements Runnable {
  private static final int HELP_COLUMNS = 100;

  @Spec private CommandSpec spec;
  @Mixin private RunOptions options;
  @Mixin private MethodOptions method;
  @Mixin private PluginOption plugins;

  @Option(names = "--help", usageHelp = true, description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  private Main() {}

  public static void main(String[] args) {
    StandardOutput.reserve();
    PrintWriter out = new PrintWriter(StandardOutput.stream(), true, UTF_8);
    System.exit(execute(out, new PrintWriter(System.err, true, Charset.defaultCharset()), args));
  }

  static int execute(PrintWriter out, PrintWriter err, String... args) {
    int exitCode = dispatch(out, err, args);
    // Writers keep their failures to themselves, and a cut CSV file looks whole.
    if (out.checkError() || StandardOutput.stream().checkError()) {
      String failure = "cannot write to standard output, so the results are incomplete";
      return Math.max(exitCode, Errors.report(new IOException(failure), err));
    }
    return exitCode;
  }

  private static int dispatch(PrintWriter out, PrintWriter err, String... args) {
    CommandLine commands = commandLine(out, err);
    try {
      List<String> jars = new ArrayList<>();
      List<String> rest = withoutPlugins(args, jars);
      if (rest.size() == 2
          && rest.get(0).equals("--help")
          && startsWithCommand(rest.subList(1, 2), commands)) {
        rest.set(0, "help");
      }
      requireKnownTopic(rest, commands);
      if (isForJmh(rest, commands)) {
        new JmhLine(rest, commands.getSubcommands().keySet(), PluginOption.catalogWith(jars, err))
            .run(err);
        return ExitCode.OK;
      }
      // After the command, where it belongs, even if it was given before it.
      rest.addAll(startsWithCommand(rest, commands) ? 1 : 0, asOptions(jars));
      return commands.execute(rest.toArray(String[]::new));
    } catch (Throwable e) {
      return Errors.report(e, err);
    }
  }

  private static CommandLine commandLine(PrintWriter out, PrintWriter err) {
    CommandLine commands =
        new CommandLine(new Main())
            .setOut(out)
            .setErr(err)
            .setExpandAtFiles(false)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setUsageHelpWidth(HELP_COLUMNS)
            .setParameterExceptionHandler((failure, unused) -> Errors.report(failure, err))
            .setExecutionExceptionHandler(
                (failure, command, parsed) -> Errors.report(failure, err));
    String version = "lockbench " + Version.current();
    commands.getCommandSpec().version(version);
    commands.getSubcommands().values().forEach(each -> each.getCommandSpec().version(version));
    return commands;
  }

  private static List<String> withoutPlugins(String[] args, List<String> jars) {
    List<String> rest = new ArrayList<>();
    Iterator<String> arguments = List.of(args).iterator();
    while (arguments.hasNext()) {
      String argument = arguments.next();
      if (argument.equals(PluginOption.NAME)) {
        jars.add(arguments.hasNext() ? arguments.next() : "");
      } else if (argument.startsWith(PluginOption.NAME + "=")) {
        jars.add(argument.substring(PluginOption.NAME.length() + 1));
      } else {
        rest.add(argument);
      }
    }
    return rest;
  }

  private static void requireKnownTopic(List<String> arguments, CommandLine commands) {
    if (arguments.size() == 2 && arguments.get(0).equals("help")) {
      String topic = arguments.get(1);
      if (!topic.startsWith("-") && !commands.getSubcommands().containsKey(topic)) {
        throw UsageException.unknown("unknown command", topic, commands.getSubcommands().keySet());
      }
    }
  }

  private static List<String> asOptions(List<String> jars) {
    return jars.stream().map(jar -> PluginOption.NAME + "=" + jar).toList();
  }

  /** JMH's flags have one hyphen and ours two, so the first argument tells whose line it is. */
  private static boolean isForJmh(List<String> arguments, CommandLine commands) {
    if (arguments.isEmpty() || startsWithCommand(arguments, commands)) {
      return false;
    }
    String first = arguments.get(0);
    if (!first.startsWith("--") && !first.equals("-V")) {
      return true;
    }
    // Picocli would accept these as options of the tour, and the command would ignore them.
    for (int i = 1; i < arguments.size(); i++) {
      var option = commands.getCommandSpec().findOption(arguments.get(i - 1));
      boolean isValue = option != null && option.arity().min() > 0;
      if (!isValue && commands.getSubcommands().containsKey(arguments.get(i))) {
        throw new UsageException(
            "put the command first: " + arguments.get(i) + " " + first + " ...");
      }
    }
    return false;
  }

  private static boolean startsWithCommand(List<String> arguments, CommandLine commands) {
    return !arguments.isEmpty() && commands.getSubcommands().containsKey(arguments.get(0));
  }

  @Override
  public void run() {
    Catalog catalog = plugins.catalog();
    PrintWriter err = spec.commandLine().getErr();
    IntFunction<List<Cell>> cells =
        cpus -> options.resuming() ? List.of() : Tour.cells(catalog, cpus);
    new RunTables(spec.commandLine().getOut(), err)
        .measure(options.open(spec, cells, Settings.DEFAULT, false, method, catalog));
  }
}
