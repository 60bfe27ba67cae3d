package org.lockbench.workload;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.Variant;
import org.lockbench.shmem.SharedMemory;

/** A catalog with one more variant, which a test makes misbehave. */
record Rigged(Catalog catalog) {
  static final String NAME = "rigged";

  /** As a plug-in would add it, but out of sight of the other tests' catalogs. */
  static <F> Rigged with(Subject<F> subject, F factory) {
    Catalog catalog = Catalog.load();
    try {
      Method add =
          Catalog.class.getDeclaredMethod("add", Subject.class, Variant.class, String.class);
      add.setAccessible(true);
      add.invoke(
          catalog, subject, new Variant<>(NAME, "Misbehaves", "A test", factory), "rigged.jar");
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot add a variant", e);
    }
    return new Rigged(catalog);
  }

  static <F> F real(Subject<F> subject, String variant) {
    return Catalog.load().variant(subject, variant).factory();
  }

  /** Skips every {@code period}th call of each named void method, and all of its own checks. */
  static <T> T skipping(Class<T> type, T real, int period, String... methods) {
    Map<String, Integer> calls = new HashMap<>();
    return type.cast(
        Proxy.newProxyInstance(
            type.getClassLoader(),
            new Class<?>[] {type},
            (proxy, method, arguments) -> {
              String name = method.getName();
              if (name.startsWith("check")
                  || (Set.of(methods).contains(name)
                      && calls.merge(name, 1, Integer::sum) % period == 0)) {
                return null;
              }
              try {
                return method.invoke(real, arguments);
              } catch (InvocationTargetException e) {
                throw e.getCause();
              }
            }));
  }

  /** Reads {@code a=1 b=2}. */
  static Map<String, String> values(String settings) {
    Map<String, String> values = new HashMap<>();
    for (String setting : settings.split(" ", -1)) {
      String[] parts = setting.split("=", 2);
      values.put(parts[0], parts[1]);
    }
    return values;
  }

  Trial trial(Subject<?> subject, int backends, String settings) {
    return new Trial(catalog, subject, values(settings), backends, SharedMemory.compact());
  }
}
