package org.lockbench.model;

import java.io.IOException;
import java.io.InputStream;

/**
 * Loads the application a second time, with hooks in the two seams. The classes that the benchmarks
 * run are never changed, so they pay nothing for the model.
 */
final class SeamLoader extends ClassLoader {
  private static final String SHARED_PACKAGE = SeamLoader.class.getPackageName();
  static final String ENGINE = SHARED_PACKAGE + ".engine.Engine";

  SeamLoader() {
    super("lockbench-model", SeamLoader.class.getClassLoader());
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) {
      return loaded;
    }
    if (name.startsWith(SHARED_PACKAGE + ".") && name.lastIndexOf('.') == SHARED_PACKAGE.length()) {
      return getParent().loadClass(name);
    }
    try {
      return getPlatformClassLoader().loadClass(name);
    } catch (ClassNotFoundException notOfTheJdk) {
      // Plug-ins on the class path, whatever their package, must see the hooked seams too.
      return findClass(name);
    }
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    try (InputStream in = getParent().getResourceAsStream(name.replace('.', '/') + ".class")) {
      if (in == null) {
        throw new ClassNotFoundException(name);
      }
      byte[] code = SeamHooks.addTo(name, in.readAllBytes());
      return defineClass(name, code, 0, code.length);
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }
}
