package org.lockbench.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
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

  /** Covers someone's jars and folders of classes, in their order. */
  static String ofClassPath(List<Path> classPath) {
    long sum = 0;
    for (Path entry : classPath) {
      sum = 31 * sum + (Files.isDirectory(entry) ? ofFolder(entry) : ofJar(entry.toString()));
    }
    return Long.toHexString(sum);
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
