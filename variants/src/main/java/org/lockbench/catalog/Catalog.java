package org.lockbench.catalog;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The built-in variants and those of any plug-ins. Bad names and jars throw one-line errors. */
public final class Catalog {
  /** The system property that lists plug-in jars, separated as a class path is. */
  public static final String PLUGINS_PROPERTY = "lockbench.plugins";

  private static final List<Subject<?>> SUBJECTS =
      List.of(
          LockSubjects.SPINLOCK,
          LockSubjects.LWLOCK,
          LockSubjects.PIN,
          LockSubjects.DESCRIPTOR,
          BufferSubjects.FREELIST,
          BufferSubjects.MAPPING,
          BufferSubjects.SWEEP,
          TransactionSubjects.PGXACT,
          TransactionSubjects.PROCARRAY,
          TransactionSubjects.CLOG,
          TransactionSubjects.SINVAL,
          ReleaseSubjects.PGBENCH);

  private final Map<Subject<?>, List<Variant<?>>> variants = new ConcurrentHashMap<>();
  private final List<Path> pluginJars;

  private Catalog(List<Path> pluginJars) {
    this.pluginJars = pluginJars;
  }

  /** With the plug-ins on the class path and in the jars of {@link #PLUGINS_PROPERTY}. */
  public static Catalog load() {
    String jars = System.getProperty(PLUGINS_PROPERTY, "");
    return load(
        Arrays.stream(jars.split(File.pathSeparator, -1))
            .filter(jar -> !jar.isBlank())
            .map(Path::of)
            .toList());
  }

  /** With the plug-ins on the class path and in {@code pluginJars}. */
  public static Catalog load(List<Path> pluginJars) {
    Catalog catalog =
        new Catalog(
            pluginJars.stream().map(jar -> jar.toAbsolutePath().normalize()).distinct().toList());
    PluginLoader.registerClassPath(catalog::add);
    catalog.pluginJars.forEach(jar -> PluginLoader.registerJar(jar, catalog::add));
    return catalog;
  }

  /** Absolute paths, for another JVM to load the same catalog. */
  public List<Path> pluginJars() {
    return pluginJars;
  }

  public List<Subject<?>> subjects() {
    return SUBJECTS;
  }

  public Subject<?> subject(String name) {
    return SUBJECTS.stream()
        .filter(subject -> subject.name().equals(name))
        .findFirst()
        .orElseThrow(() -> unknown("unknown subject '" + name + "'", SUBJECTS));
  }

  /** Built-in variants first. */
  @SuppressWarnings("unchecked") // add() accepts only variants of the subject's own type.
  public <F> List<Variant<F>> variants(Subject<F> subject) {
    return listOf(subject).stream().map(variant -> (Variant<F>) variant).toList();
  }

  public <F> Variant<F> variant(Subject<F> subject, String name) {
    return find(subject, name)
        .orElseThrow(
            () -> unknown("unknown " + subject + " variant '" + name + "'", listOf(subject)));
  }

  private <F> Optional<Variant<F>> find(Subject<F> subject, String name) {
    return variants(subject).stream()
        .filter(variant -> variant.name().equals(name))
        .findFirst()
        .or(() -> subject.family.apply(name));
  }

  private <F> void add(Subject<F> subject, Variant<F> variant) {
    if (find(subject, variant.name()).isPresent()) {
      throw new IllegalArgumentException(
          subject + " already has a variant named '" + variant + "'");
    }
    listOf(subject).add(variant);
  }

  private List<Variant<?>> listOf(Subject<?> subject) {
    return variants.computeIfAbsent(subject, unlisted -> new ArrayList<>(unlisted.builtIn));
  }

  private static IllegalArgumentException unknown(String problem, List<?> choices) {
    return new IllegalArgumentException(
        problem + "; choose from " + choices.stream().map(Object::toString).collect(joining(", ")));
  }
}
