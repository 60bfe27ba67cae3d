package org.lockbench.cli;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.lockbench.run.internal.ShellWord;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
    name = "completion",
    mixinStandardHelpOptions = true,
    description = {
      "Prints a script that gives bash or zsh the command lockbench, with Tab completion.",
      "It completes commands, options, subjects, variants and parameters, those of --plugin too."
    },
    footerHeading = "%nExample:%n",
    footer = "  source <(java -jar benchmarks.jar completion)")
final class CompletionCommand implements Runnable {
  /** A shell completes the arguments of one word, which "java -jar benchmarks.jar" is not. */
  private static final String NAME = "lockbench";

  @Spec private CommandSpec spec;
  @Mixin private PluginOption plugins;

  @Override
  public void run() {
    // The candidates come from the catalog, which from now on has the plug-ins.
    plugins.catalog();
    PrintWriter out = spec.commandLine().getOut();
    out.print(AutoComplete.bash(NAME, spec.root().commandLine()));
    out.print("\n" + NAME + "() { " + launcher() + " \"$@\"; }\n");
    out.flush();
  }

  /** Starts this very program, from any folder. */
  private static String launcher() {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classPath =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .map(entry -> Path.of(entry).toAbsolutePath().toString())
            .collect(joining(File.pathSeparator));
    boolean oneJar = classPath.endsWith(".jar") && !classPath.contains(File.pathSeparator);
    Stream<String> words =
        oneJar
            ? Stream.of(java, "-jar", classPath)
            : Stream.of(java, "-cp", classPath, Main.class.getName());
    return words.map(ShellWord::of).collect(joining(" "));
  }
}
