package org.lockbench.checks;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.Variant;

/**
 * The variants that a check runs on. JCStress and Lincheck have no parameters, so the system
 * property {@code lockbench.SUBJECT} names each one; the default is the subject's "after". Ask in a
 * constructor or field initialiser, never a static one: a worker checks many variants.
 */
public final class UnderTest {
  static final Catalog CATALOG = Catalog.load();
  static final String PREFIX = "lockbench.";

  private static final Map<Subject<?>, Variant<?>> LOADED = new ConcurrentHashMap<>();
  private static volatile boolean modelIsBuilt;

  private UnderTest() {}

  public static <F> F factory(Subject<F> subject) {
    return variant(subject).factory();
  }

  @SuppressWarnings("unchecked") // Each entry comes from the catalog's list for its key.
  public static <F> Variant<F> variant(Subject<F> subject) {
    if (modelIsBuilt) {
      throw new IllegalStateException(
          "a model must ask for its " + subject + " variant while it is built, not while it runs");
    }
    return (Variant<F>) LOADED.computeIfAbsent(subject, UnderTest::load);
  }

  private static Variant<?> load(Subject<?> subject) {
    return CATALOG.variant(subject, System.getProperty(PREFIX + subject, subject.after()));
  }

  /**
   * Builds a model, and refuses its later questions. Lincheck would explore the lookup as if it
   * were part of the protocol, and the catalog's caches differ from one schedule to the next.
   */
  static <M> M build(Supplier<M> model) {
    modelIsBuilt = false;
    M built = model.get();
    modelIsBuilt = true;
    return built;
  }

  /** Forgets what has been loaded, and names the next variants by subject. */
  static void select(Map<String, String> variants) {
    modelIsBuilt = false;
    LOADED.clear();
    CATALOG.subjects().forEach(subject -> System.clearProperty(PREFIX + subject));
    variants.forEach((subject, variant) -> System.setProperty(PREFIX + subject, variant));
  }

  /** Whether the check has really asked for, and been given, this variant. */
  static boolean loaded(String subject, String variant) {
    Variant<?> loaded = LOADED.get(CATALOG.subject(subject));
    return loaded != null && loaded.name().equals(variant);
  }
}
