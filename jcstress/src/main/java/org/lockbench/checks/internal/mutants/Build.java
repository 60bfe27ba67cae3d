package org.lockbench.checks.internal.mutants;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import java.util.zip.ZipFile;

/** The jars that the mutants are made from and judged by. */
public record Build(Path sourcesJar, Path checksJar) {
  /** By path below {@code org/lockbench}. */
  Map<String, String> sources() throws IOException {
    Map<String, String> texts = new TreeMap<>();
    try (FileSystem jar = FileSystems.newFileSystem(sourcesJar);
        Stream<Path> files = Files.walk(jar.getPath("org/lockbench"))) {
      for (Path file : files.filter(path -> path.toString().endsWith(".java")).toList()) {
        texts.put(jar.getPath("org/lockbench").relativize(file).toString(), Files.readString(file));
      }
    }
    return texts;
  }

  /** Of the contents, since each build dates its jars anew. A new reason changes no outcome. */
  String fingerprint() throws IOException {
    Map<String, Long> checksums = new TreeMap<>();
    for (Path path : List.of(sourcesJar, checksJar)) {
      try (ZipFile jar = new ZipFile(path.toFile())) {
        jar.stream()
            .filter(entry -> entry.getName().matches("org/lockbench/.*\\.(java|class)"))
            .forEach(entry -> checksums.put(entry.getName(), entry.getCrc()));
      }
    }
    return UUID.nameUUIDFromBytes(checksums.toString().getBytes(UTF_8)).toString();
  }
}
