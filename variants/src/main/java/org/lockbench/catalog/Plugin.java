package org.lockbench.catalog;

/** Adds variants from another jar, which names its class in {@code META-INF/services}. */
public interface Plugin {
  void register(Registry registry);

  /** Takes a plug-in's variants. */
  interface Registry {
    <F> void add(Subject<F> subject, Variant<F> variant);
  }
}
