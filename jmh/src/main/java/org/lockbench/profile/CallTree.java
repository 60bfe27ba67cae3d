package org.lockbench.profile;

import static java.util.Comparator.comparingLong;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The stacks that begin with one path. A difference graph matches frames by their whole paths, so
 * one wrapper would make all that it calls look new. {@link #pathIn} sees through wrappers.
 */
final class CallTree {
  private static final int MOST_WRAPPERS = 3;

  private final List<String> path;
  private final Map<String, CallTree> callees = new TreeMap<>();
  private long samples;

  CallTree() {
    this(List.of());
  }

  private CallTree(List<String> path) {
    this.path = path;
  }

  void add(List<String> frames, long count) {
    samples += count;
    if (path.size() < frames.size()) {
      callees
          .computeIfAbsent(
              frames.get(path.size()), unused -> new CallTree(frames.subList(0, path.size() + 1)))
          .add(frames, count);
    }
  }

  /**
   * One of this tree's stacks as it would run in the other, with the frames that the other adds and
   * without those that it drops. Its innermost frames stay, even if the other lacks them.
   */
  List<String> pathIn(CallTree other, List<String> frames) {
    CallTree own = this;
    CallTree matched = other;
    List<String> unmatched = new ArrayList<>();
    for (String frame : frames) {
      Optional<CallTree> found =
          unmatched.size() > MOST_WRAPPERS ? Optional.empty() : matched.find(frame, own);
      if (found.isPresent()) {
        matched = found.get();
        unmatched.clear();
      } else {
        unmatched.add(frame);
      }
      own = own.callees.getOrDefault(frame, own);
    }
    unmatched.addAll(0, matched.path);
    return unmatched;
  }

  /** The nearest call of the frame, and of several the hottest. */
  private Optional<CallTree> find(String frame, CallTree counterpart) {
    if (callees.containsKey(frame)) {
      return Optional.of(callees.get(frame));
    }
    // What both sides call here is no wrapper.
    List<CallTree> level =
        callees.entrySet().stream()
            .filter(callee -> !counterpart.callees.containsKey(callee.getKey()))
            .map(Map.Entry::getValue)
            .toList();
    for (int wrappers = 1; wrappers <= MOST_WRAPPERS; wrappers++) {
      level = level.stream().flatMap(tree -> tree.callees.values().stream()).toList();
      Optional<CallTree> found =
          level.stream()
              .filter(tree -> tree.path.get(tree.path.size() - 1).equals(frame))
              .max(comparingLong(tree -> tree.samples));
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }
}
