package org.lockbench.benchmarks.internal;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import oshi.SystemInfo;

/** Which CPUs share a core, and which cores a socket. */
record Topology(List<Cpu> cpus) {
  /** One hardware thread. A core's number is unique only within its socket. */
  record Cpu(int number, int socket, int core) {}

  static Topology ofThisMachine() {
    try {
      return new Topology(
          new SystemInfo()
              .getHardware().getProcessor().getLogicalProcessors().stream()
                  .map(
                      cpu ->
                          new Cpu(
                              cpu.getProcessorNumber(),
                              cpu.getPhysicalPackageNumber(),
                              cpu.getPhysicalProcessorNumber()))
                  .toList());
    } catch (RuntimeException | LinkageError e) {
      throw CpuAffinity.cannotPin(
          "the topology is unreadable (" + e.toString().lines().findFirst().orElse("") + ")");
    }
  }

  /** Fills a core's siblings, and then a socket. */
  List<Integer> compact(BitSet chosen) {
    return among(chosen).stream()
        .sorted(comparingInt(Cpu::socket).thenComparingInt(Cpu::core))
        .map(Cpu::number)
        .toList();
  }

  /** Goes round the sockets, and takes no sibling until every core has a thread. */
  List<Integer> spread(BitSet chosen) {
    List<List<Cpu>> cores = new ArrayList<>();
    for (List<Cpu> socket : split(among(chosen), Cpu::socket)) {
      cores.addAll(split(socket, Cpu::core));
    }
    List<Integer> order = new ArrayList<>();
    for (List<Cpu> oneOfEachCore : rounds(cores)) {
      for (List<Cpu> oneOfEachSocket : rounds(split(oneOfEachCore, Cpu::socket))) {
        oneOfEachSocket.forEach(cpu -> order.add(cpu.number()));
      }
    }
    return order;
  }

  private List<Cpu> among(BitSet chosen) {
    BitSet unknown = (BitSet) chosen.clone();
    cpus.forEach(cpu -> unknown.clear(cpu.number()));
    if (!unknown.isEmpty()) {
      throw CpuAffinity.cannotPin("the topology does not list CPUs " + CpuList.format(unknown));
    }
    return cpus.stream()
        .filter(cpu -> chosen.get(cpu.number()))
        .sorted(comparingInt(Cpu::number))
        .toList();
  }

  private static Collection<List<Cpu>> split(List<Cpu> cpus, Function<Cpu, Integer> key) {
    return cpus.stream().collect(groupingBy(key, TreeMap::new, toList())).values();
  }

  /** The first of every group, then the second of every group that has one, and so on. */
  private static List<List<Cpu>> rounds(Collection<List<Cpu>> groups) {
    List<List<Cpu>> rounds = new ArrayList<>();
    for (List<Cpu> group : groups) {
      for (int round = 0; round < group.size(); round++) {
        if (round == rounds.size()) {
          rounds.add(new ArrayList<>());
        }
        rounds.get(round).add(group.get(round));
      }
    }
    return rounds;
  }
}
