package org.lockbench.run;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.openjdk.jmh.profile.AsyncProfiler;
import org.openjdk.jmh.runner.options.ProfilerConfig;

/** Points JMH's {@code -prof async} at the library in our jar, since JMH looks only for files. */
final class BundledProfiler {
  private static final Set<String> NAMES = Set.of("async", AsyncProfiler.class.getName());

  private BundledProfiler() {}

  /** Any other profiler, or one that names its own library, comes back as it is. */
  static ProfilerConfig supply(ProfilerConfig profiler) {
    String options = profiler.getOpts();
    if (!NAMES.contains(profiler.getKlass()) || options.contains("libPath=")) {
      return profiler;
    }
    try (InputStream library =
        BundledProfiler.class.getResourceAsStream("/" + platform() + "/libasyncProfiler.so")) {
      if (library == null) {
        return profiler;
      }
      Path file = Files.createTempFile("libasyncProfiler-", ".so");
      file.toFile().deleteOnExit();
      Files.write(file, library.readAllBytes());
      return new ProfilerConfig(
          profiler.getKlass(), (options.isEmpty() ? "" : options + ";") + "libPath=" + file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** As async-profiler's jar names its folders. */
  private static String platform() {
    String system = System.getProperty("os.name");
    String cpu = System.getProperty("os.arch").replace("amd64", "x64").replace("aarch64", "arm64");
    return system.startsWith("Mac") ? "macos" : system.replace("Linux", "linux") + "-" + cpu;
  }
}
