package org.lockbench.locks.internal;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import org.lockbench.backend.Backend;
import org.lockbench.backend.SpinDelay;

/** Defines the subjects and the plug-ins anew, with their calls on locks redirected. */
final class CountingLoader extends URLClassLoader {
  private static final ClassLoader APPLICATION = CountingLoader.class.getClassLoader();

  /** The counting itself, and the waiting that it wraps. */
  private static final List<String> UNCHANGED =
      List.of(
          CountingLoader.class.getPackageName() + ".",
          Backend.class.getName(),
          SpinDelay.class.getName());

  /** Tells which types extend which, without loading any into this loader too early. */
  private final URLClassLoader originals;

  CountingLoader(URL[] plugins) {
    super("lockbench-locks", plugins, APPLICATION);
    originals = new URLClassLoader(plugins, APPLICATION);
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    if (name.startsWith(LockCount.class.getName())) {
      return APPLICATION.loadClass(name);
    }
    Class<?> known = findLoadedClass(name);
    return known != null ? known : ofJdkOrElseAnew(name);
  }

  private Class<?> ofJdkOrElseAnew(String name) throws ClassNotFoundException {
    try {
      return getPlatformClassLoader().loadClass(name);
    } catch (ClassNotFoundException notOfTheJdk) {
      byte[] code = originalCode(name);
      if (UNCHANGED.stream().noneMatch(name::startsWith)) {
        code = Redirects.applyTo(code, originals);
      }
      return defineClass(name, code, 0, code.length);
    }
  }

  private byte[] originalCode(String name) throws ClassNotFoundException {
    try (InputStream file = originals.getResourceAsStream(name.replace('.', '/') + ".class")) {
      if (file != null) {
        return file.readAllBytes();
      }
      throw new ClassNotFoundException(name);
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }

  @Override
  public void close() throws IOException {
    originals.close();
    super.close();
  }
}
