import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** Prints a release's flags.csv: {@code java -cp JAR .ci/ListFlags.java MAIN_CLASS}. */
class ListFlags {
  public static void main(String[] args) throws ClassNotFoundException {
    System.out.println("command,flag,fewest values,most values");
    print("", new CommandLine(Class.forName(args[0])).getCommandSpec());
  }

  private static void print(String name, CommandSpec command) {
    for (PositionalParamSpec argument : command.positionalParameters()) {
      print(name, "ARGUMENT", argument.arity());
    }
    for (OptionSpec option : command.options()) {
      for (String flag : option.names()) {
        print(name, flag, option.arity());
      }
    }
    command.subcommands().forEach((subname, sub) -> print(subname, sub.getCommandSpec()));
  }

  private static void print(String command, String flag, CommandLine.Range values) {
    System.out.println(command + "," + flag + "," + values.min() + "," + values.max());
  }
}
