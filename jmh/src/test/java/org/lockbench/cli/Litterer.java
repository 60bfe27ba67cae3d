package org.lockbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.lockbench.lwlock.LwlockSubject.LWLOCK;
import static org.lockbench.spinlock.SpinlockSubject.SPINLOCK;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Plugin;
import org.lockbench.catalog.Variant;
import org.lockbench.spinlock.Mutex;

/** A plug-in with sound locks, one of which starts a thread that never ends. */
public final class Litterer implements Plugin {
  static final String JAR = "litterer.jar";

  @Override
  public void register(Registry registry) {
    registry.add(
        SPINLOCK,
        new Variant<>(
            "litters",
            "Leaves a thread",
            "tests",
            memory -> {
              Thread thread = new Thread(new Semaphore(0)::acquireUninterruptibly, "left\nbehind");
              thread.setDaemon(false);
              thread.start();
              return monitor();
            }));
    registry.add(SPINLOCK, new Variant<>("tidy", "Leaves none", "tests", memory -> monitor()));
    registry.add(
        LWLOCK,
        new Variant<>(
            "borrowed",
            "Ours",
            "tests",
            Catalog.load(List.of()).variant(LWLOCK, "atomic").factory()));
  }

  private static Mutex monitor() {
    Object lock = new Object();
    return (backend, section) -> {
      synchronized (lock) {
        return section.run(backend);
      }
    };
  }

  static void packInto(Path folder) throws IOException {
    String classFile = Litterer.class.getName().replace('.', '/') + ".class";
    try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(folder.resolve(JAR)));
        InputStream code = Litterer.class.getResourceAsStream("/" + classFile)) {
      jar.putNextEntry(new JarEntry(classFile));
      code.transferTo(jar);
      jar.putNextEntry(new JarEntry("META-INF/services/" + Plugin.class.getName()));
      jar.write(Litterer.class.getName().getBytes(UTF_8));
    }
  }
}
