package org.lockbench.compare;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lockbench.compare.internal.UserFlags;
import org.lockbench.results.Host;
import org.lockbench.results.Jvm;
import org.lockbench.results.Metric;
import org.lockbench.results.internal.Setup;

/** Finds what besides the code may have moved a score. What either file leaves out is equal. */
final class Conditions {
  record Difference(String what, String detail) {
    String describe() {
      return "different " + what + ": " + detail;
    }
  }

  private final Side baseline;
  private final Side candidate;
  private final List<Difference> differences = new ArrayList<>();

  private Conditions(Side baseline, Side candidate) {
    this.baseline = baseline;
    this.candidate = candidate;
  }

  static List<Difference> between(Side baseline, Side candidate) {
    Conditions conditions = new Conditions(baseline, candidate);
    conditions.compareJvms();
    conditions.compareHosts();
    conditions.compareHarnesses();
    return conditions.differences;
  }

  private void compareJvms() {
    // What a side is named after is the question, and no reason for doubt.
    compare("JDK", side -> side.name().contains("jdk" + jvm(side).jdk()) ? null : jvm(side).jdk());
    compare("JVM", side -> jvm(side).name());
    List<String> before = UserFlags.of(baseline.result(), baseline.source());
    List<String> after = UserFlags.of(candidate.result(), candidate.source());
    if (before != null && after != null && !before.equals(after)) {
      List<String> parts = new ArrayList<>(onlyIn(baseline, before, after));
      parts.addAll(onlyIn(candidate, after, before));
      if (!parts.isEmpty()) {
        differences.add(new Difference("JVM flags", String.join("; ", parts)));
      }
    }
  }

  private static Jvm jvm(Side side) {
    Host host = side.source().host();
    Jvm own = side.result().jvm();
    return host != null && own.equals(Jvm.UNKNOWN) ? new Jvm(host.jdk(), null, null) : own;
  }

  private static List<String> onlyIn(Side side, List<String> flags, List<String> others) {
    Set<String> extra = new LinkedHashSet<>(flags);
    others.forEach(extra::remove);
    extra.removeIf(flag -> (" " + side.name() + " ").contains(" " + flag + " "));
    return extra.isEmpty()
        ? List.of()
        : List.of("only " + side.name() + " has " + String.join(" ", extra));
  }

  private void compareHosts() {
    Host first = baseline.source().host();
    Host second = candidate.source().host();
    if (first != null && second != null) {
      compare(
          "versions of lockbench, whose workloads may differ",
          first.lockbenchVersion(),
          second.lockbenchVersion());
      compare("CPU", first.cpu(), second.cpu());
      compare("CPU count", first.logicalCpus(), second.logicalCpus());
      compare("kernel", first.kernel(), second.kernel());
      compare("placement", Conditions::placement);
    }
  }

  private static String placement(Side side) {
    String placement = side.source().run().details().placement();
    return placement.isEmpty() ? "none" : placement;
  }

  private void compareHarnesses() {
    Setup first = baseline.result().setup();
    Setup second = candidate.result().setup();
    compare("JMH version", known(first.jmhVersion()), known(second.jmhVersion()));
    compare("batch size", batch(first.measurement()), batch(second.measurement()));
    // JVMs that take turns warm up until their JIT rests, and turns fit the operation.
    if (baseline.result().pairs().sets().isEmpty() && candidate.result().pairs().sets().isEmpty()) {
      compare("warm-up", iterations(first.warmup()), iterations(second.warmup()));
      compare("warm-up batch size", batch(first.warmup()), batch(second.warmup()));
      compareTimes("warm-up time", first.warmup(), second.warmup());
      compareTimes("iteration time", first.measurement(), second.measurement());
    }
  }

  private static @Nullable String known(String text) {
    return text.isEmpty() ? null : text;
  }

  private static @Nullable Integer batch(Setup.Phase phase) {
    return phase.batchSize() > 0 && phase.iterations() != 0 ? phase.batchSize() : null;
  }

  private static @Nullable String iterations(Setup.Phase phase) {
    int count = phase.iterations();
    return count < 0 ? null : count + (count == 1 ? " iteration" : " iterations");
  }

  private void compareTimes(String what, Setup.Phase first, Setup.Phase second) {
    if (first.iterations() != 0
        && second.iterations() != 0
        && !first.time().equals(second.time())
        && nanoseconds(first.time()) != nanoseconds(second.time())) {
      compare(what, known(first.time()), known(second.time()));
    }
  }

  /** Takes a time such as {@code 200 ms}, and gives -1 for anything else. */
  private static long nanoseconds(String time) {
    String[] parts = time.split(" ", 2);
    if (parts.length < 2 || !parts[0].matches("\\d{1,18}")) {
      return -1;
    }
    return new Metric(Long.parseLong(parts[0]), 0, parts[1], List.of())
        .in("ns")
        .map(converted -> Math.round(converted.score()))
        .orElse(-1L);
  }

  private void compare(String what, Function<Side, @Nullable Object> fact) {
    compare(what, fact.apply(baseline), fact.apply(candidate));
  }

  private void compare(String what, @Nullable Object before, @Nullable Object after) {
    if (before != null && after != null && !before.equals(after)) {
      differences.add(
          new Difference(
              what,
              baseline.name() + " has " + before + ", " + candidate.name() + " has " + after));
    }
  }
}
