package org.lockbench.profile;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.lockbench.run.RunFailure;

/** The sampled stacks of the benchmark's threads, inside JMH's measuring loop. */
final class Stacks {
  private static final String WORKER = "-jmh-worker-";
  private static final String MEASURING_LOOP = "_jmhStub";
  private static final String ROOT = "measuring loop";
  private static final String KERNEL = "_[k]";
  private static final String THREAD_ROOT = "java.lang.Thread.run";

  /** Samples by stack; frames run from the root and are joined by semicolons. */
  private final Map<String, Long> samples;

  private Stacks(Map<String, Long> samples) {
    this.samples = samples;
  }

  /** Reads async-profiler's collapsed stacks, each of which starts with its thread. */
  static Stacks ofWorkers(String collapsed) {
    Map<String, Long> samples = new TreeMap<>();
    for (String line : collapsed.lines().filter(text -> !text.isBlank()).toList()) {
      int space = line.lastIndexOf(' ');
      List<String> frames = measuredPart(frames(line.substring(0, space)));
      if (!frames.isEmpty()) {
        samples.merge(
            String.join(";", frames), Long.parseLong(line.substring(space + 1)), Long::sum);
      }
    }
    return new Stacks(samples);
  }

  /** Nothing for set-up, checks and JMH's synchronisation. A stack cut short is kept as it is. */
  private static List<String> measuredPart(List<String> frames) {
    if (!frames.get(0).contains(WORKER)) {
      return List.of();
    }
    for (int i = 1; i < frames.size(); i++) {
      if (frames.get(i).endsWith(MEASURING_LOOP)) {
        List<String> measured = new ArrayList<>(List.of(ROOT));
        measured.addAll(frames.subList(i + 1, frames.size()));
        return measured;
      }
    }
    return frames.contains(THREAD_ROOT) ? List.of() : frames.subList(1, frames.size());
  }

  private static List<String> frames(String stack) {
    return List.of(stack.split(";", -1));
  }

  /** Stacks that were cut short are always there, and may not come from the loop at all. */
  void requireSamples(String what) {
    if (samples.keySet().stream().noneMatch(stack -> stack.startsWith(ROOT))) {
      throw new RunFailure(
          "async-profiler took no samples of "
              + what
              + "; try the other --event or more --seconds");
    }
  }

  boolean hasKernelFrames() {
    return samples.keySet().stream().anyMatch(stack -> stack.contains(KERNEL));
  }

  long total() {
    return samples.values().stream().mapToLong(Long::longValue).sum();
  }

  double share(Activity activity) {
    return (double)
            samples.entrySet().stream()
                .filter(stack -> Activity.of(frames(stack.getKey())) == activity)
                .mapToLong(Map.Entry::getValue)
                .sum()
        / total();
  }

  /** Samples by innermost Java method, most first. Native code counts towards its caller. */
  List<Map.Entry<String, Long>> topFrames(int limit) {
    return top(limit, any -> true, Stacks::innermostJava);
  }

  /** The parked samples by the lock that they wait for, most first. */
  List<Map.Entry<String, Long>> topWaits(int limit) {
    return top(limit, frames -> Activity.of(frames) == Activity.PARKED, WaitSite::of);
  }

  private List<Map.Entry<String, Long>> top(
      int limit, Predicate<List<String>> wanted, Function<List<String>, String> label) {
    Map<String, Long> own = new HashMap<>();
    samples.forEach(
        (stack, count) -> {
          if (wanted.test(frames(stack))) {
            own.merge(label.apply(frames(stack)), count, Long::sum);
          }
        });
    return own.entrySet().stream()
        .sorted(
            Map.Entry.<String, Long>comparingByValue()
                .reversed()
                .thenComparing(Map.Entry.comparingByKey()))
        .limit(limit)
        .toList();
  }

  /** A VarHandle access counts towards the code that makes it. */
  private static String innermostJava(List<String> frames) {
    for (int i = frames.size() - 1; i >= 0; i--) {
      String frame = frames.get(i);
      if (isJava(frame) && !isPlumbing(frame)) {
        return frame;
      }
    }
    return frames.get(0);
  }

  static boolean isJava(String frame) {
    return frame.matches("([a-z]\\w*\\.)*[A-Z][\\w$]*\\.[\\w$<>]+");
  }

  private static boolean isPlumbing(String frame) {
    return frame.startsWith("java.lang.invoke.")
        || frame.startsWith("jdk.internal.")
        || frame.startsWith("org.lockbench.shmem.");
  }

  /** The same shape with about this many samples, since a differential graph compares counts. */
  Stacks scaledTo(long wanted) {
    double factor = (double) wanted / total();
    Map<String, Long> scaled = new TreeMap<>();
    samples.forEach((stack, count) -> scaled.put(stack, Math.max(1, Math.round(count * factor))));
    return new Stacks(scaled);
  }

  /** These samples on the other's paths, where the two differ only in wrappers. */
  Stacks alignedWith(Stacks other) {
    CallTree own = tree();
    CallTree theirs = other.tree();
    Map<String, Long> aligned = new TreeMap<>();
    samples.forEach(
        (stack, count) ->
            aligned.merge(String.join(";", own.pathIn(theirs, frames(stack))), count, Long::sum));
    return new Stacks(aligned);
  }

  private CallTree tree() {
    CallTree tree = new CallTree();
    samples.forEach((stack, count) -> tree.add(frames(stack), count));
    return tree;
  }

  String collapsed() {
    return samples.entrySet().stream()
        .map(stack -> stack.getKey() + " " + stack.getValue() + "\n")
        .collect(joining());
  }
}
