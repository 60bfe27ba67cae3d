package org.lockbench.checks;

import java.util.List;
import java.util.ServiceLoader;
import org.lockbench.catalog.Subject;

/** Every subject's suite. */
final class Suites {
  static final List<Suite> ALL =
      ServiceLoader.load(SuiteDefinition.class).stream().map(each -> each.get().suite()).toList();

  private Suites() {}

  /** An empty suite if the subject has none, whose variants then fail as unchecked. */
  static Suite of(Subject<?> subject) {
    return ALL.stream()
        .filter(suite -> suite.subject().equals(subject))
        .findFirst()
        .orElseGet(() -> new Suite(subject, List.of(), List.of()));
  }
}
