package org.lockbench.cli;

import java.util.Iterator;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.Variant;

/** The names that a shell offers. Its script is written once, so they are those of all subjects. */
final class Candidates {
  private Candidates() {}

  static final class Subjects implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return ofAll((catalog, subject) -> Stream.of(subject.name()));
    }
  }

  static final class Variants implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return ofAll((catalog, subject) -> catalog.variants(subject).stream().map(Variant::name));
    }
  }

  static final class Parameters implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return ofAll((catalog, subject) -> subject.settings().stream().map(each -> each + "="));
    }
  }

  private static Iterator<String> ofAll(BiFunction<Catalog, Subject<?>, Stream<String>> names) {
    Catalog catalog = Catalog.load();
    return catalog.subjects().stream()
        .flatMap(subject -> names.apply(catalog, subject))
        .distinct()
        .iterator();
  }
}
