package org.lockbench.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lockbench.model.internal.Derivation;
import org.lockbench.model.internal.Increments;

/** With {@code -Dmachines=update}, it rewrites the files that it would otherwise fail. */
class ShippedMachinesTest {
  /** Where every derivation begins, so that none depends on its own last result. */
  private static final Machine.Costs START =
      new Machine.Costs(1.7, 1, 6, 10, 40, 120, 20, 10, 1000, 4000, 2000, 3e6);

  /** Before Skylake, a pause took about ten cycles. */
  private static final double OLD_XEON_PAUSE = 4;

  @ParameterizedTest
  @CsvSource({
    "graviton2,",
    "icelake-4,",
    "graviton1, power7 power8",
    "skylake-4, generic xeon-32 xeon-60 xeon-64"
  })
  void costsComeFromOneAndTwoThreadsAlone(String name, String borrowers) throws IOException {
    Map<Increments, Double> figures = new HashMap<>(Increments.published().get(name));
    figures.keySet().removeIf(experiment -> experiment.threads() > 2);
    Machine.Costs costs = Derivation.of(MachineFile.load(name).withCosts(START), figures).nanos();
    expect(name, costs);
    for (String borrower : borrowers == null ? new String[0] : borrowers.split(" ", -1)) {
      boolean old = borrower.startsWith("xeon");
      expect(borrower, old ? costs.withLoops(costs.workUnit(), OLD_XEON_PAUSE) : costs);
    }
  }

  private static void expect(String name, Machine.Costs costs) throws IOException {
    Machine shipped = MachineFile.load(name);
    if ("update".equals(System.getProperty("machines"))) {
      Files.writeString(
          Path.of("src/main/resources/org/lockbench/model", name + ".json"),
          MachineFile.toJson(shipped.withCosts(costs)).toPrettyString() + "\n");
    } else {
      assertThat(shipped.nanos()).as("%s; -Dmachines=update rewrites it", name).isEqualTo(costs);
    }
  }
}
