package org.lockbench.cli;

import java.io.File;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import org.lockbench.catalog.Catalog;
import org.lockbench.internal.UsageException;
import org.lockbench.results.PlainText;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code --plugin}, for every command that needs the catalog. */
final class PluginOption {
  static final String NAME = "--plugin";

  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Option(
      names = NAME,
      paramLabel = "FILE",
      description = "A jar with variants or subjects of your own. May be repeated.")
  private List<String> jars = new ArrayList<>();

  Catalog catalog() {
    return catalogWith(jars, command.commandLine().getErr());
  }

  /** Adds to the system property, since {@code -f 0} loads the catalog again in this JVM. */
  static Catalog catalogWith(List<String> jars, PrintWriter err) {
    for (String jar : jars) {
      if (jar.isBlank() || jar.contains(File.pathSeparator)) {
        throw new UsageException(
            "%s needs the name of one jar, without '%s' in it: '%s'"
                .formatted(NAME, File.pathSeparator, jar));
      }
      String earlier = System.getProperty(Catalog.PLUGINS_PROPERTY, "");
      System.setProperty(Catalog.PLUGINS_PROPERTY, earlier + File.pathSeparator + jar);
    }
    Catalog catalog = Catalog.load();
    catalog.notices().stream().map(PlainText::of).forEach(err::println);
    err.flush();
    return catalog;
  }
}
