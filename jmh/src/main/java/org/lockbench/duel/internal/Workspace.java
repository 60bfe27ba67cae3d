package org.lockbench.duel.internal;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.FileUtils;
import org.lockbench.duel.internal.guest.Guest;
import org.lockbench.duel.internal.guest.GuestFixtures;
import org.lockbench.duel.internal.guest.GuestSurvey;
import org.lockbench.duel.internal.guest.GuestTrial;
import org.lockbench.duel.internal.guest.Note;
import org.openjdk.jmh.runner.Runner;

/** A temporary folder for what forks need, which goes when this JVM does. */
public final class Workspace {
  private static final List<Class<?>> GUESTS =
      List.of(Guest.class, GuestSurvey.class, GuestTrial.class, GuestFixtures.class, Note.class);

  /** JMH itself, and the two libraries that it needs. */
  private static final String OF_JMH =
      "(org/openjdk/jmh/|joptsimple/|org/apache/commons/math3/|jmh[^/]*$).*";

  private final Path root;

  public Workspace() {
    try {
      root = Files.createTempDirectory("lockbench-duel-");
      Runtime.getRuntime()
          .addShutdownHook(new Thread(() -> FileUtils.deleteQuietly(root.toFile())));
      for (Class<?> guest : GUESTS) {
        String name = guest.getName().replace('.', '/') + ".class";
        try (InputStream bytes = Objects.requireNonNull(guest.getResourceAsStream("/" + name))) {
          FileUtils.copyInputStreamToFile(bytes, guests().resolve(name).toFile());
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException("cannot write in the temporary folder: " + e.getMessage(), e);
    }
  }

  Path root() {
    return root;
  }

  /** All of lockbench that a fork can see (D1). */
  Path guests() {
    return root.resolve("guests");
  }

  /** Our JMH and nothing else of ours, for a jar that brings none. */
  Path lentJmh() {
    Path lent = root.resolve("jmh.jar");
    if (Files.exists(lent)) {
      return lent;
    }
    try (ZipFile ours =
            new ZipFile(
                new File(
                    Runner.class.getProtectionDomain().getCodeSource().getLocation().toURI()));
        ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(lent))) {
      out.setLevel(0);
      for (ZipEntry entry : ours.stream().filter(each -> each.getName().matches(OF_JMH)).toList()) {
        out.putNextEntry(new ZipEntry(entry.getName()));
        ours.getInputStream(entry).transferTo(out);
      }
    } catch (IOException | URISyntaxException e) {
      throw new UncheckedIOException(
          "cannot write " + lent + ": " + e.getMessage(), new IOException(e));
    }
    return lent;
  }
}
