package org.lockbench.cli;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import org.lockbench.catalog.Catalog;
import org.lockbench.internal.UsageException;
import picocli.CommandLine.Option;

/** {@code --plugin}, for every command that needs the catalog. */
final class PluginOption {
  static final String NAME = "--plugin";

  @Option(
      names = NAME,
      paramLabel = "FILE",
      description = "A jar with variants or subjects of your own. May be repeated.")
  private List<String> jars = new ArrayList<>();

  Catalog catalog() {
    return catalogWith(jars);
  }

  /** Adds to the system property, since {@code -f 0} loads the catalog again in this JVM. */
  static Catalog catalogWith(List<String> jars) {
    for (String jar : jars) {
      if (jar.isBlank() || jar.contains(File.pathSeparator)) {
        throw new UsageException(
            "%s needs the name of one jar, without '%s' in it: '%s'"
                .formatted(NAME, File.pathSeparator, jar));
      }
      String earlier = System.getProperty(Catalog.PLUGINS_PROPERTY, "");
      System.setProperty(Catalog.PLUGINS_PROPERTY, earlier + File.pathSeparator + jar);
    }
    return Catalog.load();
  }
}
