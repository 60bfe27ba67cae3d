package org.lockbench.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.text.StringTokenizer;
import org.apache.commons.text.matcher.StringMatcherFactory;
import org.lockbench.benchmarks.internal.JvmProbe;
import org.lockbench.benchmarks.internal.Launcher;
import org.lockbench.benchmarks.internal.Names;
import org.lockbench.internal.UsageException;
import org.lockbench.run.internal.Anonymous;
import picocli.CommandLine.Option;

/** {@code --java} and {@code --jvm-args}: what forks are started with. */
final class JvmOptions {
  static final String JAVA = "--java";
  static final String FLAGS = "--jvm-args";

  @Option(
      names = JAVA,
      paramLabel = "PATH",
      description =
          "The java, or the JDK's folder, for the forks. Repeat it to compare JDKs with the first.")
  private List<String> javas = new ArrayList<>();

  @Option(
      names = FLAGS,
      paramLabel = "FLAGS",
      description =
          "JVM flags for the forks, with spaces between them. Repeat it to compare sets of flags with the first, which may be empty.")
  private List<String> flagSets = new ArrayList<>();

  /** Every JVM with every set of flags, each tried once and named by what differs. */
  List<Launcher> launchers() {
    List<Launcher> jvms =
        javas.isEmpty()
            ? List.of(Launcher.THIS_JVM)
            : javas.stream().map(JvmOptions::program).map(JvmProbe::identify).toList();
    List<List<String>> sets =
        flagSets.isEmpty() ? List.of(List.of()) : flagSets.stream().map(JvmOptions::split).toList();
    List<String> jvmNames = namesOfJvms(jvms);
    List<String> setNames = Names.distinct(sets.stream().map(JvmOptions::nameOfFlags).toList());
    List<Launcher> launchers = new ArrayList<>();
    for (int jvm = 0; jvm < jvms.size(); jvm++) {
      for (int set = 0; set < sets.size(); set++) {
        String name =
            (jvms.size() > 1 ? jvmNames.get(jvm) : "")
                + " "
                + (sets.size() > 1 ? setNames.get(set) : "");
        launchers.add(jvms.get(jvm).with(name.strip(), sets.get(set)));
      }
    }
    launchers.stream().filter(each -> !each.flags().isEmpty()).forEach(JvmProbe::requireStarts);
    return launchers;
  }

  private static String program(String typed) {
    Path home = Path.of(typed);
    return Files.isDirectory(home.resolve("bin"))
        ? home.resolve("bin").resolve("java").toString()
        : typed;
  }

  /** At spaces, except between quotes. */
  static List<String> split(String text) {
    List<String> flags =
        new StringTokenizer(text)
            .setQuoteMatcher(StringMatcherFactory.INSTANCE.quoteMatcher())
            .getTokenList();
    if (!flags.isEmpty() && !flags.get(0).matches("(?s)[-@].*")) {
      throw new UsageException(FLAGS + " takes flags such as -Xmx1g, not '" + text + "'");
    }
    return List.copyOf(flags);
  }

  private static List<String> namesOfJvms(List<Launcher> jvms) {
    List<String> versions = jvms.stream().map(jvm -> "jdk" + jvm.jdk()).toList();
    return Names.differ(versions)
        ? versions
        : Names.distinct(
            Names.ofPaths(jvms.stream().map(jvm -> Path.of(jvm.java()).toAbsolutePath()).toList()));
  }

  private static String nameOfFlags(List<String> flags) {
    return flags.isEmpty() ? "default" : String.join(" ", Anonymous.flags(flags));
  }
}
