package org.lockbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.lockbench.spinlock.SpinlockSubject.SPINLOCK;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.lockbench.catalog.Plugin;
import org.lockbench.catalog.Variant;
import org.lockbench.spinlock.Mutex;

/** A plug-in whose spinlock excludes nobody. */
public final class NoLockPlugin implements Plugin {
  @Override
  public void register(Registry registry) {
    Mutex none = (backend, section) -> section.run(backend);
    registry.add(SPINLOCK, new Variant<>("none", "No lock", "tests", memory -> none));
  }

  static void packInto(Path file) throws IOException {
    String classFile = NoLockPlugin.class.getName().replace('.', '/') + ".class";
    try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(file));
        InputStream code = NoLockPlugin.class.getResourceAsStream("/" + classFile)) {
      jar.putNextEntry(new JarEntry(classFile));
      code.transferTo(jar);
      jar.putNextEntry(new JarEntry("META-INF/services/" + Plugin.class.getName()));
      jar.write(NoLockPlugin.class.getName().getBytes(UTF_8));
    }
  }
}
