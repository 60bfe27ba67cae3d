package org.lockbench.checks.internal.mutants;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** The JDK's compiler, on texts that are keyed by their paths below {@code org/lockbench}. */
final class Javac {
  private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
  private final StandardJavaFileManager files;

  Javac() throws IOException {
    if (compiler == null) {
      throw new IOException("mutants need a JDK, and this is a JRE");
    }
    files = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8);
  }

  List<Source> parse(Map<String, String> texts) throws IOException {
    JavacTask task = task(texts, List.of(), problem -> {});
    SourcePositions positions = Trees.instance(task).getSourcePositions();
    List<Source> sources = new ArrayList<>();
    for (CompilationUnitTree unit : task.parse()) {
      JavaFileObject file = unit.getSourceFile();
      sources.add(new Source(pathOf(file), file.getCharContent(true).toString(), unit, positions));
    }
    return sources;
  }

  /** Compiles against this JVM's class path, and returns the first error of each faulty file. */
  Map<String, String> compile(Map<String, String> texts, Path classes) throws IOException {
    Map<String, String> errors = new TreeMap<>();
    String folder = Files.createDirectories(classes).toString();
    task(
            texts,
            List.of("-g", "-proc:none", "-implicit:none", "-d", folder),
            problem -> {
              if (problem.getKind() == Diagnostic.Kind.ERROR) {
                errors.putIfAbsent(pathOf(problem.getSource()), problem.toString());
              }
            })
        .call();
    return errors;
  }

  private JavacTask task(
      Map<String, String> texts,
      List<String> options,
      DiagnosticListener<JavaFileObject> listener) {
    List<Text> units =
        texts.entrySet().stream().map(text -> new Text(text.getKey(), text.getValue())).toList();
    return (JavacTask) compiler.getTask(null, files, listener, options, null, units);
  }

  private static String pathOf(JavaFileObject file) {
    return file.toUri().getPath().substring(1);
  }

  private static final class Text extends SimpleJavaFileObject {
    private final String text;

    Text(String file, String text) {
      super(URI.create("text:///" + file), Kind.SOURCE);
      this.text = text;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }
  }
}
