package org.lockbench.checks.internal.mutants;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Every mutant of the variants' sources. */
final class Mutants {
  /** What drives or describes the variants, and the two seams' own ends, which models replace. */
  private static final Pattern NOT_A_VARIANT =
      Pattern.compile(
          "(catalog|internal|pgbench|shmem|workload)/.*|backend/ThreadWaiter.java|clog/ClogXids.java"
              + "|.*(Workload|Subject|Settings|package-info).java|[^/]*");

  final List<Mutant> all = new ArrayList<>();
  final List<Source> sources;
  private final Javac javac;
  private final Map<String, List<Wrap>> guards = new HashMap<>();
  private final Map<String, Integer> namesakes = new HashMap<>();

  Mutants(Javac javac, Map<String, String> texts) throws IOException {
    this.javac = javac;
    sources = javac.parse(texts);
    Set<String> unlocked = Locks.unlockedIn(sources);
    for (Source source : sources) {
      if (!NOT_A_VARIANT.matcher(source.file()).matches()) {
        Locks locks = new Locks(source, this, unlocked);
        List.of(
                new Accesses(source, this),
                locks,
                new Decisions(source, this),
                new Wakeups(source, this))
            .forEach(operator -> operator.scan(source.unit(), null));
        guards.put(source.file(), locks.guards);
      }
    }
  }

  void add(String name, Mutant.Kind kind, Source in, long line, IntFunction<List<Wrap>> wraps) {
    int nth = namesakes.merge(name, 1, Integer::sum);
    String unique = nth == 1 ? name : name + " #" + nth;
    all.add(new Mutant(all.size(), unique, kind, in.file(), line, wraps.apply(all.size())));
  }

  /** Compiles them all into one copy of the variants, and returns those that are not legal Java. */
  List<Mutant> compile(Path classes) throws IOException {
    Set<String> refused = javac.compile(texts(all), classes).keySet();
    List<Mutant> illegal = new ArrayList<>();
    while (!refused.isEmpty()) {
      int known = illegal.size();
      for (Mutant mutant : all) {
        if (refused.contains(mutant.file())
            && !illegal.contains(mutant)
            && !javac.compile(texts(List.of(mutant)), classes).isEmpty()) {
          illegal.add(mutant);
        }
      }
      List<Mutant> legal = all.stream().filter(mutant -> !illegal.contains(mutant)).toList();
      Map<String, String> errors = javac.compile(texts(legal), classes);
      if (illegal.size() == known) {
        throw new IOException("the mutants do not compile together: " + errors.values());
      }
      refused = errors.keySet();
    }
    return illegal;
  }

  /** With more than one mutant, every file is there, for an unlock may be in any. */
  private Map<String, String> texts(List<Mutant> mutants) {
    Map<String, String> texts = new LinkedHashMap<>();
    for (Source source : sources) {
      List<Wrap> own =
          mutants.stream()
              .filter(mutant -> mutant.file().equals(source.file()))
              .flatMap(mutant -> mutant.wraps().stream())
              .toList();
      List<Wrap> guarding = guards.getOrDefault(source.file(), List.of());
      if (!own.isEmpty() || (mutants.size() > 1 && !guarding.isEmpty())) {
        List<Wrap> wraps = Stream.concat(own.stream(), guarding.stream()).toList();
        texts.put(source.file(), Wrap.apply(source.text(), wraps));
      }
    }
    return texts;
  }
}
