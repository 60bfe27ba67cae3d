package org.lockbench.checks;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import org.lockbench.catalog.Catalog;

/** Applies a seeded bug to copies of the source files, and compiles them. */
final class Seeder {
  /** The edit no longer applies, or no longer compiles. */
  static final class StaleEdit extends Exception {
    StaleEdit(String message) {
      super(message);
    }
  }

  private Seeder() {}

  /** Leaves the edited sources and their classes in {@code folder}. */
  static void seed(SeededBug bug, Path sources, Path folder) throws IOException, StaleEdit {
    Map<String, String> edited = new LinkedHashMap<>();
    for (SeededBug.Edit edit : bug.edits) {
      Path file = sources.resolve(edit.file());
      if (!Files.isRegularFile(file)) {
        throw new StaleEdit("there is no file " + file);
      }
      edited.put(
          edit.file(), apply(edit, edited.getOrDefault(edit.file(), Files.readString(file))));
    }
    if (edited.isEmpty()) {
      throw new StaleEdit("the bug has no edit");
    }
    List<Path> copies = new ArrayList<>();
    for (Map.Entry<String, String> source : edited.entrySet()) {
      Path copy = folder.resolve("org/lockbench").resolve(source.getKey());
      Files.createDirectories(copy.getParent());
      copies.add(Files.writeString(copy, source.getValue()));
    }
    compile(copies, folder);
  }

  static String apply(SeededBug.Edit edit, String source) throws StaleEdit {
    // The formatter may move line breaks.
    String pattern =
        edit.original()
            .codePoints()
            .filter(character -> !Character.isWhitespace(character))
            .mapToObj(character -> Pattern.quote(Character.toString(character)))
            .collect(Collectors.joining("\\s*"));
    List<MatchResult> matches = Pattern.compile(pattern).matcher(source).results().toList();
    if (matches.size() != 1) {
      throw new StaleEdit(
          "%s has %d matches, not one, for:\n%s"
              .formatted(edit.file(), matches.size(), edit.original()));
    }
    MatchResult match = matches.get(0);
    return source.substring(0, match.start()) + edit.replacement() + source.substring(match.end());
  }

  private static void compile(List<Path> files, Path classes) throws IOException, StaleEdit {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw new IOException("seeded bugs need a JDK, and this is a JRE");
    }
    String classPath =
        Project.locationOf(Catalog.class) + File.pathSeparator + Project.locationOf(Nullable.class);
    List<String> arguments =
        new ArrayList<>(List.of("-g", "-proc:none", "-encoding", "UTF-8", "-cp", classPath, "-d"));
    arguments.add(classes.toString());
    files.forEach(file -> arguments.add(file.toString()));
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    if (compiler.run(null, errors, errors, arguments.toArray(String[]::new)) != 0) {
      throw new StaleEdit(
          "the edited source does not compile:\n" + errors.toString(Charset.defaultCharset()));
    }
  }
}
