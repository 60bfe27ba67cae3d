package org.lockbench.catalog.internal;

import java.util.List;
import java.util.Optional;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Setup;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.Variant;

/**
 * A variant that wraps any variant of another subject, which its rivals do not use. Each choice has
 * a name of its own, such as {@code mutex.mcs}, so that all can stand in one ranking.
 *
 * @param standard the variant inside, unless the name or the setting gives another
 */
public record Wrapper(String variant, Subject<?> wrapped, String standard) {
  /** The setting's default, which leaves the choice to the variant's name. */
  public static final String AUTO = "auto";

  /** The definition of a subject that has such variants. */
  public interface Offered {
    List<Wrapper> wrappers();
  }

  public static List<Wrapper> of(Subject<?> subject) {
    return subject.definition() instanceof Offered offered ? offered.wrappers() : List.of();
  }

  public Setting<Optional<String>> setting() {
    return Setting.variantOf(wrapped, standard).orElse(AUTO);
  }

  /** The name of this variant around {@code inner}, which is a value of the setting. */
  public String around(String inner) {
    return inner.equals(AUTO) ? variant : variant + "." + inner;
  }

  /** The reverse of {@link #around}. */
  public Optional<String> innerOf(String name) {
    String prefix = variant + ".";
    return Optional.of(name)
        .filter(whole -> whole.startsWith(prefix))
        .map(whole -> whole.substring(prefix.length()));
  }

  /** The variant to put inside the one called {@code name}. */
  public String inside(String name, Setup setup) {
    return innerOf(name).or(() -> setup.get(setting())).orElse(standard);
  }

  /** The variant called {@code name}, if that is one of this wrapper's names. */
  public <F> Optional<Variant<F>> named(String name, List<Variant<F>> listed) {
    Variant<F> plain =
        listed.stream().filter(each -> each.name().equals(variant)).findFirst().orElseThrow();
    return innerOf(name)
        .map(
            inner ->
                new Variant<>(
                    name,
                    variant + " on " + wrapped + "/" + inner,
                    plain.origin(),
                    plain.factory()));
  }
}
