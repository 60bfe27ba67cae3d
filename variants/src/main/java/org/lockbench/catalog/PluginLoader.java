package org.lockbench.catalog;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.jar.JarFile;

/** Finds plug-ins, and turns each way in which that can fail into one line that names the jar. */
final class PluginLoader {
  private static final String SERVICE_FILE = "META-INF/services/" + Plugin.class.getName();

  private PluginLoader() {}

  static void registerClassPath(Plugin.Registry registry) {
    try {
      ServiceLoader.load(Plugin.class, Plugin.class.getClassLoader())
          .forEach(plugin -> plugin.register(registry));
    } catch (RuntimeException | LinkageError | ServiceConfigurationError e) {
      throw new IllegalArgumentException("cannot load a plug-in on the class path: " + cause(e), e);
    }
  }

  static void registerJar(Path jar, Plugin.Registry registry) {
    try {
      pluginsIn(jar).forEach(plugin -> plugin.register(registry));
    } catch (IOException | RuntimeException | LinkageError | ServiceConfigurationError e) {
      throw new IllegalArgumentException("cannot load plug-in " + jar + ": " + cause(e), e);
    }
  }

  private static List<Plugin> pluginsIn(Path jar) throws IOException {
    if (!Files.isRegularFile(jar)) {
      throw new IllegalArgumentException("no such file");
    }
    try (JarFile file = new JarFile(jar.toFile())) {
      if (file.getEntry(SERVICE_FILE) == null) {
        throw new IllegalArgumentException("it has no " + SERVICE_FILE);
      }
    } catch (IOException e) {
      throw new IllegalArgumentException("it is not a readable jar (" + e.getMessage() + ")", e);
    }
    // Never closed: the variants load their classes from it for as long as they run.
    ClassLoader loader =
        new URLClassLoader(new URL[] {jar.toUri().toURL()}, Plugin.class.getClassLoader());
    List<ServiceLoader.Provider<Plugin>> providers =
        ServiceLoader.load(Plugin.class, loader).stream().toList();
    if (providers.isEmpty()) {
      throw new IllegalArgumentException("its " + SERVICE_FILE + " names no class");
    }
    // The others are on the class path, and so registered already.
    return providers.stream()
        .filter(provider -> loader.equals(provider.type().getClassLoader()))
        .map(ServiceLoader.Provider::get)
        .toList();
  }

  private static String cause(Throwable failure) {
    if (failure instanceof IllegalArgumentException && failure.getMessage() != null) {
      return failure.getMessage();
    }
    Throwable root = failure.getCause();
    return root == null ? failure.toString() : cause(root);
  }
}
