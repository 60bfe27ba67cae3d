package org.lockbench.workload.internal;

import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.lockbench.backend.Backends;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Setup;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.Trait;
import org.lockbench.catalog.Variant;
import org.lockbench.catalog.internal.Wrapper;
import org.lockbench.internal.UsageException;
import org.lockbench.shmem.SharedMemory;

/** The setup of one workload, which notes what the workload takes from it. */
public final class Build implements Setup {
  public static final String VARIANT = "variant";

  private final Catalog catalog;
  private final Subject<?> subject;
  private final Map<String, String> values = new LinkedHashMap<>();
  private final SharedMemory memory;
  private final Backends backends;
  private final Set<Trait> traits = EnumSet.noneOf(Trait.class);
  private final Sizing sizing = new Sizing();

  /** Rejects an unknown name, or a value outside its setting's range, in one line. */
  public Build(
      Catalog catalog,
      Subject<?> subject,
      Map<String, String> overrides,
      SharedMemory memory,
      Backends backends) {
    this.catalog = catalog;
    this.subject = subject;
    this.memory = memory;
    this.backends = backends;
    values.put(VARIANT, subject.before());
    subject.settings().forEach(setting -> values.put(setting.name(), setting.defaultValue()));
    overrides.forEach(this::override);
    catalog.variant(subject, text(VARIANT));
    for (Setting<?> setting : subject.settings()) {
      get(setting);
      setting.builtOn().ifPresent(other -> catalog.variant(other, text(setting.name())));
    }
    for (Wrapper wrapper : Wrapper.of(subject)) {
      get(wrapper.setting()).ifPresent(inner -> catalog.variant(wrapper.wrapped(), inner));
    }
  }

  private void override(String name, String value) {
    if (values.replace(name, value) == null) {
      throw UsageException.unknown(subject + " has no parameter", name, values.keySet());
    }
  }

  public Subject<?> subject() {
    return subject;
  }

  @Override
  public SharedMemory memory() {
    return memory;
  }

  @Override
  public Backends backends() {
    return backends;
  }

  @Override
  public int threads() {
    return backends.count();
  }

  @Override
  public <T> T get(Setting<T> setting) {
    return setting.parse(text(setting.name()));
  }

  @Override
  public <F> F variant(Subject<F> of) {
    return variant(of, variantName(of)).factory();
  }

  @Override
  public String variantName(Subject<?> of) {
    return text(of.equals(subject) ? VARIANT : of.name());
  }

  @Override
  public <F> Variant<F> variant(Subject<F> of, String name) {
    Variant<F> variant = catalog.variant(of, name);
    traits.addAll(variant.traits());
    return variant;
  }

  @Override
  public IllegalArgumentException rejected(Setting<?> setting, String requirement) {
    return new UsageException(
        setting + " must be " + requirement + ", not '" + text(setting.name()) + "'");
  }

  private String text(String name) {
    String text = values.get(name);
    if (text == null) {
      throw new IllegalStateException(subject + " does not list the setting '" + name + "'");
    }
    return text;
  }

  public Map<String, String> values() {
    return Collections.unmodifiableMap(values);
  }

  /** Those of every variant asked for so far. */
  public Set<Trait> traits() {
    return Collections.unmodifiableSet(traits);
  }

  Sizing sizing() {
    return sizing;
  }
}
