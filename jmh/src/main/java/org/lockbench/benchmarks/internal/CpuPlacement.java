package org.lockbench.benchmarks.internal;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lockbench.internal.UsageException;

/**
 * Where the measuring threads run.
 *
 * @param policy {@code compact} or {@code spread} fixes each thread to one CPU, and {@code none}
 *     lets it move among them all
 * @param cpus in the order in which threads take them, or empty to pin nothing
 */
public record CpuPlacement(String policy, List<Integer> cpus) {
  private static final String FREE = "none";
  private static final String COMPACT = "compact";
  private static final String SPREAD = "spread";

  public static final CpuPlacement NONE = new CpuPlacement(FREE, List.of());

  public CpuPlacement {
    requireKnown(policy);
    cpus = List.copyOf(cpus);
    if (cpus.isEmpty() && !policy.equals(FREE)) {
      throw new UsageException("--placement " + policy + " needs at least one CPU");
    }
  }

  /**
   * Reads {@code --placement} and {@code --cpus}, either of which may be absent.
   *
   * @throws IllegalArgumentException with one line, also if this machine cannot pin threads
   */
  public static CpuPlacement of(@Nullable String policy, @Nullable String cpuList) {
    // Lambdas, since a method reference would load JNA and OSHI even when nothing is asked for.
    return of(policy, cpuList, () -> CpuAffinity.allowed(), () -> Topology.ofThisMachine());
  }

  static CpuPlacement of(
      @Nullable String policy,
      @Nullable String cpuList,
      Supplier<BitSet> allowedCpus,
      Supplier<Topology> topology) {
    String chosen = Objects.requireNonNullElse(policy, cpuList == null ? FREE : COMPACT);
    requireKnown(chosen);
    if (chosen.equals(FREE) && cpuList == null) {
      return NONE;
    }
    BitSet listed = cpuList == null ? null : CpuList.parse(cpuList);
    BitSet allowed = allowedCpus.get();
    BitSet cpus = listed == null ? allowed : requireAllowed(listed, allowed);
    return new CpuPlacement(
        chosen,
        switch (chosen) {
          case COMPACT -> topology.get().compact(cpus);
          case SPREAD -> topology.get().spread(cpus);
          default -> cpus.stream().boxed().toList();
        });
  }

  private static void requireKnown(String policy) {
    if (!List.of(FREE, COMPACT, SPREAD).contains(policy)) {
      throw new UsageException("--placement takes none, compact or spread, not '" + policy + "'");
    }
  }

  private static BitSet requireAllowed(BitSet listed, BitSet allowed) {
    BitSet forbidden = (BitSet) listed.clone();
    forbidden.andNot(allowed);
    if (!forbidden.isEmpty()) {
      throw new UsageException(
          "--cpus names %s, but this process may use only %s"
              .formatted(CpuList.format(forbidden), CpuList.format(allowed)));
    }
    return listed;
  }

  /** How many CPUs the threads have among them. */
  public int availableCpus() {
    return cpus.isEmpty() ? Runtime.getRuntime().availableProcessors() : cpus.size();
  }

  /** One word for a fork's command line, such as {@code spread:0,2,1,3}. */
  public String encode() {
    return policy + ":" + cpus.stream().map(String::valueOf).collect(joining(","));
  }

  /** The reverse of {@link #encode}. It asks the machine nothing. */
  public static CpuPlacement decode(String text) {
    String[] parts = text.split(":", -1);
    if (parts.length != 2) {
      throw new IllegalArgumentException("'" + text + "' is not an encoded placement");
    }
    return new CpuPlacement(
        parts[0],
        parts[1].isEmpty()
            ? List.of()
            : Arrays.stream(parts[1].split(",", -1)).map(Integer::valueOf).toList());
  }

  /**
   * Binds the calling thread, which is number {@code thread} of {@code threads}, counting from 0.
   *
   * @throws IllegalStateException if the kernel refuses
   */
  public void pin(int thread, int threads) {
    if (!cpus.isEmpty()) {
      CpuAffinity.bindThisThread(cpusOf(Objects.checkIndex(thread, threads)));
    }
  }

  /** With more threads than CPUs, they wrap round the list. */
  BitSet cpusOf(int thread) {
    BitSet mask = new BitSet();
    if (policy.equals(FREE)) {
      cpus.forEach(mask::set);
    } else {
      mask.set(cpus.get(thread % cpus.size()));
    }
    return mask;
  }
}
