package org.lockbench.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.lockbench.internal.UsageException;

/** Tells whether the code has changed since a run began (R3). A mere rebuild leaves it alone. */
final class CodeFingerprint {
  private CodeFingerprint() {}

  /** Covers the classes in our own jars and in these others. */
  static String of(List<Path> others) {
    String searchPath =
        System.getProperty("java.class.path")
            + others.stream().map(jar -> File.pathSeparator + jar).collect(joining());
    long sum = 0;
    for (String entry : searchPath.split(File.pathSeparator, -1)) {
      if (new File(entry).isFile()) {
        sum += ofJar(entry);
      }
    }
    return Long.toHexString(sum);
  }

  /** Covers someone's jars and folders of classes, and those that their manifests name. */
  static String ofClassPath(List<Path> classPath) {
    long sum = 0;
    for (Path entry : classPath.stream().flatMap(CodeFingerprint::withLibraries).toList()) {
      sum = 31 * sum + (Files.isDirectory(entry) ? ofFolder(entry) : ofJar(entry.toString()));
    }
    return Long.toHexString(sum);
  }

  private static Stream<Path> withLibraries(Path entry) {
    try (JarFile jar = new JarFile(entry.toFile())) {
      Manifest manifest = Objects.requireNonNullElseGet(jar.getManifest(), Manifest::new);
      String named =
          Objects.toString(manifest.getMainAttributes().get(Attributes.Name.CLASS_PATH), "");
      Stream<Path> libraries =
          Stream.of(named.split(" ", -1))
              .filter(name -> !name.isEmpty())
              .map(entry::resolveSibling);
      return Stream.concat(Stream.of(entry), libraries.filter(Files::isRegularFile));
    } catch (IOException aFolder) {
      return Stream.of(entry);
    }
  }

  private static long ofFolder(Path folder) {
    CRC32 checksum = new CRC32();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(each -> each.toString().endsWith(".class")).sorted().toList()) {
        checksum.update(Files.readAllBytes(file));
      }
    } catch (IOException e) {
      throw new UsageException("cannot read " + folder + ": " + WholeFiles.reason(e), e);
    }
    return checksum.getValue();
  }

  private static long ofJar(String path) {
    CRC32 checksum = new CRC32();
    try (ZipFile jar = new ZipFile(path)) {
      jar.stream()
          .filter(entry -> entry.getName().endsWith(".class"))
          .sorted(Comparator.comparing(ZipEntry::getName))
          .forEach(entry -> checksum.update((entry.getName() + entry.getCrc()).getBytes(UTF_8)));
    } catch (IOException e) {
      throw new UsageException("cannot read " + path + ": " + WholeFiles.reason(e), e);
    }
    return checksum.getValue();
  }
}
