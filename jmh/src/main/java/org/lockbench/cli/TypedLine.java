package org.lockbench.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.lockbench.run.internal.ShellWord;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** A command's arguments as a shared result may show them: without the paths of this machine. */
final class TypedLine {
  private TypedLine() {}

  static String of(CommandSpec command) {
    ParseResult parsed = command.commandLine().getParseResult();
    List<String> words = new ArrayList<>();
    if (command.parent() != null) {
      words.add(command.name());
    }
    parsed.matchedPositionalsSet().forEach(each -> words.addAll(each.originalStringValues()));
    for (OptionSpec option : parsed.matchedOptionsSet()) {
      String name = option.longestName();
      if (option.arity().max() == 0) {
        words.add(name);
      } else if (option.type() != Path.class) {
        for (String value : option.originalStringValues()) {
          words.add(name);
          words.add(
              name.equals(PluginOption.NAME)
                  ? String.valueOf(Path.of(value).getFileName())
                  : value);
        }
      }
    }
    return String.join(" ", words.stream().map(ShellWord::of).toList());
  }
}
