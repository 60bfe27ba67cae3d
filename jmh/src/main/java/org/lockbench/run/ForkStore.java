package org.lockbench.run;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.lockbench.internal.UsageException;
import org.lockbench.results.internal.Json;

/**
 * The finished forks of a run (R2). Each is on disk twice, in its own file and later in its row's
 * result file, and either is enough. A fork that is damaged in both is measured again.
 */
final class ForkStore {
  private static final Pattern FORK_FILE = Pattern.compile("row(\\d{1,9})-fork(\\d{1,9})\\.json");

  private final RunFolder folder;
  private final Map<Integer, SortedMap<Integer, JsonNode>> byRow = new HashMap<>();
  private final Map<Integer, JsonNode> published = new HashMap<>();

  ForkStore(Roster<?> roster, RunFolder folder) {
    this.folder = folder;
    Map<Integer, SortedMap<Integer, JsonNode>> loose = readForkFiles();
    for (String name : roster.folders()) {
      Map<String, JsonNode> files = new HashMap<>();
      for (Slot slot : roster.in(name)) {
        Path file = folder.resultFile(slot, ".json");
        JsonNode rows = files.computeIfAbsent(slot.file(), unused -> readOrNothing(file));
        rows.valueStream()
            .filter(slot::isStoredAs)
            .filter(SetMarks::isLegible)
            .findFirst()
            .ifPresent(row -> add(slot, row));
        Set<String> known = setsOf(slot);
        loose
            .getOrDefault(slot.row(), new TreeMap<>())
            .forEach(
                (number, fork) -> {
                  if (!known.contains(SetMarks.setOf(fork))) {
                    forksOf(slot).putIfAbsent(number, fork);
                  }
                });
      }
    }
  }

  private void add(Slot slot, JsonNode row) {
    published.put(slot.row(), row);
    SortedMap<Integer, JsonNode> forks = forksOf(slot);
    ForkRows.split(row).forEach(fork -> forks.put(forks.size() + 1, fork));
  }

  /** Leaves out a set of which only some forks were saved, since they would lack their partners. */
  private Map<Integer, SortedMap<Integer, JsonNode>> readForkFiles() {
    Map<Integer, SortedMap<Integer, JsonNode>> found = new HashMap<>();
    for (Path file : forkFiles()) {
      Matcher name = FORK_FILE.matcher(String.valueOf(file.getFileName()));
      JsonNode fork = readOrNothing(file);
      if (name.matches() && ForkRows.forksIn(fork) == 1 && SetMarks.isLegible(fork)) {
        found
            .computeIfAbsent(Integer.valueOf(name.group(1)), unused -> new TreeMap<>())
            .put(Integer.valueOf(name.group(2)), fork);
      }
    }
    Map<String, Long> saved =
        found.values().stream()
            .flatMap(forks -> forks.values().stream())
            .collect(groupingBy(SetMarks::setOf, counting()));
    for (SortedMap<Integer, JsonNode> forks : found.values()) {
      forks
          .values()
          .removeIf(
              fork -> saved.getOrDefault(SetMarks.setOf(fork), 0L) < SetMarks.sizeOfSet(fork));
    }
    return found;
  }

  private List<Path> forkFiles() {
    if (!Files.isDirectory(folder.forks())) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder.forks())) {
      return files.toList();
    } catch (IOException e) {
      throw new UsageException("cannot read " + folder.forks() + ": " + WholeFiles.reason(e), e);
    }
  }

  private static JsonNode readOrNothing(Path file) {
    return Json.readIfWhole(file).orElse(Json.MAPPER.missingNode());
  }

  private SortedMap<Integer, JsonNode> forksOf(Slot slot) {
    return byRow.computeIfAbsent(slot.row(), unused -> new TreeMap<>());
  }

  boolean isEmpty() {
    return byRow.values().stream().allMatch(Map::isEmpty);
  }

  boolean has(Step step) {
    return forksOf(step.slot()).containsKey(step.fork());
  }

  int count(Slot slot) {
    return forksOf(slot).size();
  }

  Optional<JsonNode> first(Slot slot) {
    return forksOf(slot).values().stream().findFirst();
  }

  /** The sets in which this row was taken. */
  Set<String> setsOf(Slot slot) {
    return forksOf(slot).values().stream()
        .map(SetMarks::setOf)
        .filter(id -> !id.isEmpty())
        .collect(toCollection(HashSet::new));
  }

  Step nextStep(Slot slot) {
    int fork = 1;
    while (forksOf(slot).containsKey(fork)) {
      fork++;
    }
    return new Step(slot, fork);
  }

  void save(Step step, JsonNode fork) {
    WholeFiles.write(folder.forkFile(step), fork + "\n");
    remember(step, fork);
  }

  void remember(Step step, JsonNode fork) {
    forksOf(step.slot()).put(step.fork(), fork);
  }

  /** Takes a row's forks out of their sets, so that they pair with nothing. */
  void unpair(Slot slot) {
    new TreeMap<>(forksOf(slot))
        .forEach(
            (number, fork) -> {
              ObjectNode alone = fork.deepCopy();
              SetMarks.markAsSet(List.of(alone));
              save(new Step(slot, number), alone);
            });
  }

  /** The row of all forks so far. One that a result file holds already is left as it is. */
  Optional<JsonNode> merged(Slot slot, SetMarks.Rule rule) {
    List<JsonNode> forks = List.copyOf(forksOf(slot).values());
    if (forks.isEmpty()) {
      return Optional.empty();
    }
    ObjectNode row = ForkRows.merge(forks);
    SetMarks.markMerged(row, forks, rule);
    JsonNode stored = published.getOrDefault(slot.row(), row);
    boolean current = ForkRows.forksIn(stored) == forks.size() && SetMarks.markedAlike(stored, row);
    return Optional.of(current ? stored : row);
  }
}
