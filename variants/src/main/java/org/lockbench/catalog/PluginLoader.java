package org.lockbench.catalog;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.concurrent.ExecutionException;
import java.util.function.Predicate;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.lockbench.internal.Patience;
import org.lockbench.internal.PluginFailure;
import org.lockbench.internal.UsageException;

/** Finds subjects and variants, and turns each way in which that can fail into one line. */
final class PluginLoader {
  private static final String CLASS_PATH = "the class path";
  private static final String OUR_PACKAGES = "org.lockbench.";
  private static final ClassLoader OUR_LOADER = Plugin.class.getClassLoader();
  private static final List<Class<?>> SERVICES = List.of(Plugin.class, SubjectDefinition.class);

  private PluginLoader() {}

  static void loadClassPath(Catalog catalog) {
    Predicate<Class<?>> builtIn = type -> type.getName().startsWith(OUR_PACKAGES);
    try {
      subjects(OUR_LOADER, builtIn).forEach(subject -> catalog.add(subject, null));
      subjects(OUR_LOADER, builtIn.negate()).forEach(each -> add(each, CLASS_PATH, catalog));
      register(OUR_LOADER, any -> true, CLASS_PATH, catalog);
    } catch (Throwable failure) {
      throw PluginFailure.asUsage("cannot load a plug-in on the class path", failure);
    }
  }

  static void loadJar(Path jar, Catalog catalog) {
    try {
      Patience.call(() -> addAll(jar, catalog));
    } catch (ExecutionException e) {
      throw PluginFailure.asUsage(
          "cannot load plug-in " + jar, Objects.requireNonNull(e.getCause()));
    }
  }

  private static Catalog addAll(Path jar, Catalog catalog) throws IOException {
    ClassLoader loader = open(jar);
    // The others are on the class path, and so loaded already.
    Predicate<Class<?>> own = type -> loader.equals(type.getClassLoader());
    subjects(loader, own).forEach(subject -> add(subject, jar.toString(), catalog));
    register(loader, own, jar.toString(), catalog);
    return catalog;
  }

  private static ClassLoader open(Path jar) throws IOException {
    if (!Files.isRegularFile(jar)) {
      throw new UsageException("no such file");
    }
    try (JarFile file = new JarFile(jar.toFile())) {
      if (SERVICES.stream().allMatch(service -> file.getEntry(fileOf(service)) == null)) {
        throw new UsageException(
            "it has no " + fileOf(Plugin.class) + " or " + fileOf(SubjectDefinition.class));
      }
    } catch (IOException e) {
      throw new UsageException("it is not a readable jar (" + e.getMessage() + ")", e);
    }
    URL[] only = {jar.toUri().toURL()};
    // Never closed: the variants load their classes from it for as long as they run.
    ClassLoader loader = new URLClassLoader(PluginFailure.loaderName(jar), only, OUR_LOADER);
    if (SERVICES.stream()
        .flatMap(service -> ServiceLoader.load(service, loader).stream())
        .allMatch(provider -> isBuiltIn(provider.type()))) {
      throw new UsageException("its file in META-INF/services names no class");
    }
    return loader;
  }

  /** A plug-in may use our package names, but its code lies elsewhere. */
  private static boolean isBuiltIn(Class<?> type) {
    return Objects.equals(
        type.getProtectionDomain().getCodeSource(),
        Plugin.class.getProtectionDomain().getCodeSource());
  }

  private static String fileOf(Class<?> service) {
    return "META-INF/services/" + service.getName();
  }

  private static Stream<Subject<?>> subjects(ClassLoader loader, Predicate<Class<?>> wanted) {
    Stream<?> definitions = providers(SubjectDefinition.class, loader, wanted);
    return definitions.map(definition -> Subject.of((SubjectDefinition<?>) definition));
  }

  private static void add(Subject<?> subject, String plugin, Catalog catalog) {
    DefinitionRules.require(subject);
    catalog.add(subject, plugin);
  }

  private static void register(
      ClassLoader loader, Predicate<Class<?>> wanted, String plugin, Catalog catalog) {
    Plugin.Registry registry =
        new Plugin.Registry() {
          @Override
          public <F> void add(Subject<F> subject, Variant<F> variant) {
            catalog.add(subject, variant, plugin);
          }
        };
    providers(Plugin.class, loader, wanted).forEach(each -> each.register(registry));
  }

  private static <S> Stream<S> providers(
      Class<S> service, ClassLoader loader, Predicate<Class<?>> wanted) {
    return ServiceLoader.load(service, loader).stream()
        .filter(provider -> wanted.test(provider.type()))
        .map(ServiceLoader.Provider::get);
  }
}
