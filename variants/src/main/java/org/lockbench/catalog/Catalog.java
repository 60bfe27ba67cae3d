package org.lockbench.catalog;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.lockbench.internal.UsageException;

/**
 * The built-in subjects and variants, and those of any plug-ins. Bad names and jars throw one-line
 * errors.
 *
 * <p>A plug-in's name wins over a built-in one, so that no later release can break the plug-in.
 */
public final class Catalog {
  /** The system property that lists plug-in jars, separated as a class path is. */
  public static final String PLUGINS_PROPERTY = "lockbench.plugins";

  private final Map<String, Subject<?>> subjects = new LinkedHashMap<>();
  private final Map<Subject<?>, List<Variant<?>>> variants = new ConcurrentHashMap<>();

  /** The plug-in that brought each subject and variant, except for the built-in ones. */
  private final Map<Object, String> plugins = new HashMap<>();

  private final List<String> notices = new ArrayList<>();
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
    PluginLoader.loadClassPath(catalog);
    catalog.pluginJars.forEach(jar -> PluginLoader.loadJar(jar, catalog));
    return catalog;
  }

  /** Absolute paths, for another JVM to load the same catalog. */
  public List<Path> pluginJars() {
    return pluginJars;
  }

  /** One sentence for each built-in subject or variant whose place a plug-in took. */
  public List<String> notices() {
    return List.copyOf(notices);
  }

  /** Built-in subjects first. */
  public List<Subject<?>> subjects() {
    return List.copyOf(subjects.values());
  }

  public Subject<?> subject(String name) {
    Subject<?> subject = subjects.get(name);
    if (subject == null) {
      throw UsageException.unknown("unknown subject", name, subjects.keySet());
    }
    return subject;
  }

  /** Built-in variants first. */
  @SuppressWarnings("unchecked") // add() accepts only variants of the subject's own type.
  public <F> List<Variant<F>> variants(Subject<F> subject) {
    return listOf(subject).stream().map(variant -> (Variant<F>) variant).toList();
  }

  public <F> Variant<F> variant(Subject<F> subject, String name) {
    return find(subject, name)
        .orElseThrow(
            () -> UsageException.unknown("unknown " + subject + " variant", name, listOf(subject)));
  }

  /** The jar that brought a subject, or else "the class path". Empty if it is built in. */
  public Optional<String> pluginOf(Subject<?> subject) {
    return Optional.ofNullable(plugins.get(subject));
  }

  /** The same for one of a subject's variants. */
  public Optional<String> pluginOf(Subject<?> subject, Variant<?> variant) {
    return Optional.ofNullable(plugins.get(variant)).or(() -> pluginOf(subject));
  }

  private <F> Optional<Variant<F>> find(Subject<F> subject, String name) {
    return variants(subject).stream()
        .filter(variant -> variant.name().equals(name))
        .findFirst()
        .or(() -> subject.definition().unlistedVariant(name));
  }

  /** Built-in subjects, which have no plug-in, must come first. */
  void add(Subject<?> subject, @Nullable String plugin) {
    Subject<?> earlier = subjects.put(subject.name(), subject);
    if (plugin != null) {
      plugins.put(subject, plugin);
      if (earlier != null) {
        displace("subject '" + subject + "'", pluginOf(earlier), plugin);
      }
    }
  }

  <F> void add(Subject<F> subject, Variant<F> variant, String plugin) {
    Optional<Variant<F>> earlier = find(subject, variant.name());
    if (earlier.isPresent()) {
      displace(subject + " variant '" + variant + "'", pluginOf(subject, earlier.get()), plugin);
    }
    plugins.put(variant, plugin);
    List<Variant<?>> listed = listOf(subject);
    int place = earlier.map(listed::indexOf).orElse(-1);
    if (place < 0) {
      listed.add(variant);
    } else {
      listed.set(place, variant);
    }
  }

  private void displace(String what, Optional<String> earlierPlugin, String plugin) {
    if (earlierPlugin.isPresent()) {
      throw new UsageException("the " + what + " is already taken by " + earlierPlugin.get());
    }
    notices.add("The " + what + " of " + plugin + " takes the place of the built-in one.");
  }

  private List<Variant<?>> listOf(Subject<?> subject) {
    return variants.computeIfAbsent(
        subject, unlisted -> new ArrayList<>(unlisted.definition().variants()));
  }
}
