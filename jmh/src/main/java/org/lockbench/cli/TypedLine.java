package org.lockbench.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.lockbench.run.internal.Anonymous;
import org.lockbench.run.internal.ShellWord;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** A command's arguments as a shared result may show them: without the paths of this machine. */
final class TypedLine {
  private static final Set<String> OF_ONE_START =
      Set.of("--out", "--resume", "--budget", "--forks");

  private TypedLine() {}

  static String of(CommandSpec command) {
    return of(command, UnaryOperator.identity());
  }

  /** {@code shown} takes the paths out of a positional argument. */
  static String of(CommandSpec command, UnaryOperator<String> shown) {
    return line(command, shown, option -> option.type() != Path.class, TypedLine::withoutPaths);
  }

  /** With its paths, for the user alone. It leaves out where the results go and when to stop. */
  static String again(CommandSpec command) {
    return line(
        command,
        UnaryOperator.identity(),
        option -> !OF_ONE_START.contains(option.longestName()),
        (name, value) -> value);
  }

  private static String withoutPaths(String option, String value) {
    return switch (option) {
      case PluginOption.NAME, JvmOptions.JAVA -> new File(value).getName();
      case JvmOptions.FLAGS -> String.join(" ", Anonymous.flags(JvmOptions.split(value)));
      default -> value;
    };
  }

  private static String line(
      CommandSpec command,
      UnaryOperator<String> argument,
      Predicate<OptionSpec> kept,
      BinaryOperator<String> valueOfOption) {
    ParseResult parsed = command.commandLine().getParseResult();
    List<String> words = new ArrayList<>();
    if (command.parent() != null) {
      words.add(command.name());
    }
    parsed
        .matchedPositionalsSet()
        .forEach(
            each -> each.originalStringValues().forEach(value -> words.add(argument.apply(value))));
    for (OptionSpec option : parsed.matchedOptionsSet().stream().filter(kept).toList()) {
      String name = option.longestName();
      if (option.arity().max() == 0) {
        words.add(name);
      } else {
        option
            .originalStringValues()
            .forEach(value -> words.addAll(List.of(name, valueOfOption.apply(name, value))));
      }
    }
    return ShellWord.line(words);
  }
}
