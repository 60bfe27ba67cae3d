package org.lockbench.profile;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.lockbench.run.RunFailure;

/** The sampled stacks of the benchmark's threads, inside JMH's measuring loop. */
final class Stacks {
  private static final String WORKER = "-jmh-worker-";
  private static final String MEASURING_LOOP = "_jmhStub";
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
        List<String> measured = new ArrayList<>(List.of("measuring loop"));
        measured.addAll(frames.subList(i + 1, frames.size()));
        return measured;
      }
    }
    return frames.contains(THREAD_ROOT) ? List.of() : frames.subList(1, frames.size());
  }

  private static List<String> frames(String stack) {
    return List.of(stack.split(";", -1));
  }

  void requireSamples(String what) {
    if (samples.isEmpty()) {
      throw new RunFailure(
          "async-profiler took no samples of "
              + what
              + "; try the other --event or more --seconds");
    }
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
    Map<String, Long> own = new HashMap<>();
    samples.forEach((stack, count) -> own.merge(innermostJava(frames(stack)), count, Long::sum));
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
      if (frame.matches("([a-z]\\w*\\.)+[A-Z][\\w$]*\\.[\\w$<>]+") && !isPlumbing(frame)) {
        return frame;
      }
    }
    return frames.get(0);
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

  String collapsed() {
    return samples.entrySet().stream()
        .map(stack -> stack.getKey() + " " + stack.getValue() + "\n")
        .collect(joining());
  }
}
