package org.lockbench.reproduce;

import java.util.List;
import java.util.stream.Stream;
import org.lockbench.model.MachineFile;

/**
 * One thread's experiment.
 *
 * @param credit who measured the published figures; empty where there are none
 */
record Mail(
    String name,
    String title,
    String credit,
    Machine machine,
    String subject,
    List<Table> tables,
    List<Claim> claims) {

  /**
   * Client counts scale by its hardware threads, and a refutation needs its cores.
   *
   * @param file the shipped machine file that stands for it in predictions
   */
  record Machine(String description, int cores, int hardwareThreads, String file) {
    org.lockbench.model.Machine model() {
      return MachineFile.load(file);
    }
  }

  List<Point> points() {
    return tables.stream().flatMap(table -> table.points().stream()).toList();
  }

  List<Contrast> contrasts() {
    return Stream.concat(
            tables.stream().flatMap(table -> table.contrasts().stream()),
            claims.stream()
                .filter(claim -> claim.expected() != Claim.Expected.STEADIER)
                .flatMap(claim -> claim.contrasts().stream()))
        .distinct()
        .toList();
  }
}
