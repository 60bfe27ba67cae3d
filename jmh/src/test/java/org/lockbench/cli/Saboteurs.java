package org.lockbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.lockbench.spinlock.SpinlockSubject.SPINLOCK;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.lockbench.catalog.Plugin;
import org.lockbench.catalog.Variant;
import org.lockbench.spinlock.Mutex;

/**
 * A plug-in whose one-thread spinlocks go wrong on cue. The cues are files in the test's folder.
 */
public final class Saboteurs implements Plugin {
  static final String JAR = "saboteurs.jar";

  /** Left by the first fork of {@code stalls}. A fork that finds it hangs. */
  static final String ARMED = "armed";

  static final String DISARMED = "disarmed";

  /** Appears once a fork hangs. */
  static final String STALLED = "stalled";

  /** Locked by the hung fork. A process id would look alive until somebody reaps it. */
  private static final String ALIVE = "alive";

  private boolean cueRead;

  @Override
  public void register(Registry registry) {
    add(
        registry,
        "leaks-permits",
        (backend, section) -> {
          backend.postSemaphore();
          return section.run(backend);
        });
    add(
        registry,
        "crashes",
        (backend, section) -> {
          Runtime.getRuntime().halt(3);
          return 0;
        });
    add(registry, "skips-work", (backend, section) -> 0);
    add(
        registry,
        "dawdles",
        (backend, section) -> {
          backend.work(2000);
          return section.run(backend);
        });
    add(
        registry,
        "busy-helper",
        (backend, section) -> {
          if (!cueRead) {
            cueRead = true;
            Thread helper = new Thread(Saboteurs::keepBusy, "helper");
            helper.start();
          }
          return section.run(backend);
        });
    add(
        registry,
        "stalls",
        (backend, section) -> {
          if (!cueRead) {
            cueRead = true;
            stallIfArmed();
          }
          return section.run(backend);
        });
  }

  private static void add(Registry registry, String name, Mutex mutex) {
    registry.add(SPINLOCK, new Variant<>(name, "Goes wrong", "tests", memory -> mutex));
  }

  private static void keepBusy() {
    long end = System.nanoTime() + Duration.ofMinutes(2).toNanos();
    while (System.nanoTime() - end < 0) {
      Thread.onSpinWait();
    }
  }

  private static void stallIfArmed() {
    try {
      if (Files.exists(Path.of(DISARMED)) || Path.of(ARMED).toFile().createNewFile()) {
        return;
      }
      try (FileChannel alive = FileChannel.open(Path.of(ALIVE), CREATE, WRITE)) {
        alive.lock();
        Files.writeString(Path.of(STALLED), "");
        while (alive.isOpen()) {
          LockSupport.park();
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static boolean stalledForkIsGone(Path folder) throws IOException {
    try (FileChannel alive = FileChannel.open(folder.resolve(ALIVE), WRITE)) {
      return alive.tryLock() != null;
    }
  }

  static void packInto(Path folder) throws IOException {
    String classFile = Saboteurs.class.getName().replace('.', '/') + ".class";
    try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(folder.resolve(JAR)));
        InputStream code = Saboteurs.class.getResourceAsStream("/" + classFile)) {
      jar.putNextEntry(new JarEntry(classFile));
      code.transferTo(jar);
      jar.putNextEntry(new JarEntry("META-INF/services/" + Plugin.class.getName()));
      jar.write(Saboteurs.class.getName().getBytes(UTF_8));
    }
  }
}
