package org.lockbench.catalog;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.lockbench.internal.UsageException;

/** Finds the slips in a subject's definition when it is loaded, and not in the middle of a run. */
final class DefinitionRules {
  /** It becomes the name of a folder and of a benchmark. */
  private static final Pattern SUBJECT = Pattern.compile("[a-z][a-z0-9-]{0,39}");

  /** The setting for a subject underneath has that subject's name, hyphens included. */
  private static final Pattern SETTING = Pattern.compile("[a-z][A-Za-z0-9-]{0,39}");

  private DefinitionRules() {}

  static void require(Subject<?> subject) {
    if (!SUBJECT.matcher(subject.name()).matches()) {
      throw new UsageException(
          "subject name '%s' must be 1 to 40 lower-case letters, digits or hyphens, a letter first"
              .formatted(subject));
    }
    Objects.requireNonNull(subject.description(), subject + " has no description");
    Objects.requireNonNull(subject.definition().events(), subject + " has no list of events");
    List<String> variants = subject.definition().variants().stream().map(Variant::name).toList();
    requireDistinct(subject + " has two variants named", variants);
    for (String named : List.of(subject.before(), subject.after())) {
      if (!variants.contains(named)) {
        throw UsageException.unknown(subject + " has no variant", named, variants);
      }
    }
    subject.definition().layouts().stream()
        .filter(claim -> !variants.contains(claim.variant()))
        .findFirst()
        .ifPresent(
            claim -> {
              throw new UsageException(
                  subject + " claims a layout for '" + claim.variant() + "', which is no variant");
            });
    requireDistinct(
        subject + " has two settings named",
        subject.settings().stream().map(Setting::name).toList());
    subject.settings().forEach(DefinitionRules::require);
  }

  private static void require(Setting<?> setting) {
    if (!SETTING.matcher(setting.name()).matches() || setting.name().equals("variant")) {
      throw new UsageException(
          "setting name '%s' must be 1 to 40 letters, digits or hyphens, a lower-case letter first, and not 'variant'"
              .formatted(setting));
    }
    setting.parse(setting.defaultValue());
  }

  private static void requireDistinct(String problem, List<String> names) {
    Set<String> seen = new HashSet<>();
    for (String name : names) {
      if (!seen.add(name)) {
        throw new UsageException(problem + " '" + name + "'");
      }
    }
  }
}
