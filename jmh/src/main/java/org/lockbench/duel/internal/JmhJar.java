package org.lockbench.duel.internal;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.function.Consumer;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.lockbench.internal.UsageException;

/**
 * A jar of JMH benchmarks, or a class path that begins with one.
 *
 * @param typed as the user gave it
 */
public record JmhJar(String typed, List<Path> classPath) {
  /** The first to write the JVM into its results, and to list its benchmarks as today. */
  private static final int OLDEST_MINOR = 19;

  private static final String LIST = "META-INF/BenchmarkList";

  /** Refuses whatever is no JMH jar, and runs none of its code. */
  public static JmhJar open(String typed, Workspace workspace, Consumer<String> warnings) {
    List<Path> classPath = new ArrayList<>();
    try {
      List<URL> urls = new ArrayList<>();
      for (String entry : typed.split(File.pathSeparator, -1)) {
        for (Path path : expanded(entry, typed)) {
          classPath.add(path.toAbsolutePath());
          urls.add(path.toUri().toURL());
        }
      }
      // Unlike a plain look inside, this follows a manifest's Class-Path.
      try (URLClassLoader contents = new URLClassLoader(urls.toArray(URL[]::new), null)) {
        if (contents.findResource(LIST) == null) {
          throw new UsageException(
              "%s is no JMH jar: it has no %s, which JMH's annotation processor writes"
                  .formatted(typed, LIST));
        }
        if (contents.findResource("org/openjdk/jmh/runner/Runner.class") == null) {
          warnings.accept(
              "%s brings no JMH, so it runs on lockbench's; a class path such as my.jar%slib/* gives it its own"
                  .formatted(classPath.get(0).getFileName(), File.pathSeparator));
          classPath.add(workspace.lentJmh());
        } else {
          requireRecentJmh(typed, contents);
        }
      }
    } catch (IOException e) {
      throw new UsageException("cannot read " + typed + ": " + e.getMessage(), e);
    }
    return new JmhJar(typed, List.copyOf(classPath));
  }

  /** As in {@code java -cp}, a star stands for a folder's jars. */
  private static List<Path> expanded(String entry, String typed) throws IOException {
    if (entry.equals("*") || entry.endsWith(File.separator + "*")) {
      Path folder = existing(entry.substring(0, entry.length() - 1) + ".");
      try (var files = Files.list(folder)) {
        return files.filter(file -> file.toString().endsWith(".jar")).sorted().toList();
      }
    }
    if (entry.isEmpty()) {
      throw new UsageException("the class path '" + typed + "' has an empty part");
    }
    Path path = existing(entry);
    if (!Files.isDirectory(path)) {
      try {
        new ZipFile(path.toFile()).close();
      } catch (ZipException e) {
        throw new UsageException(
            entry + " is no jar, or is damaged; diff is the command for result files", e);
      }
    }
    return List.of(path);
  }

  private static Path existing(String entry) {
    if (!Files.exists(Path.of(entry))) {
      throw new UsageException(entry + ": no such file or folder");
    }
    return Path.of(entry);
  }

  private static void requireRecentJmh(String typed, URLClassLoader contents) throws IOException {
    Properties release = new Properties();
    try (InputStream in = contents.getResourceAsStream("jmh.properties")) {
      if (in != null) {
        release.load(in);
      }
    }
    String version = release.getProperty("jmh.version", "");
    String[] parts = version.split("\\D", -1);
    if (version.matches("[01]\\.\\d{1,3}(\\D.*)?")
        && (parts[0].equals("0") || Integer.parseInt(parts[1]) < OLDEST_MINOR)) {
      throw new UsageException(
          "%s has JMH %s, and duel needs 1.%s or later".formatted(typed, version, OLDEST_MINOR));
    }
  }
}
