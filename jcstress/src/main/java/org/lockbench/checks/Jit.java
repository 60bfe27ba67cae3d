package org.lockbench.checks;

import java.util.List;

/** The compilers of a JCStress fork. These are the configurations that its launcher would try. */
enum Jit {
  TIERED(""),
  INTERPRETER("-Xint"),
  C1("-XX:TieredStopAtLevel=1"),
  C2("-XX:-TieredCompilation"),
  C2_STRESS(
      "-XX:-TieredCompilation -XX:+UnlockDiagnosticVMOptions"
          + " -XX:+StressLCM -XX:+StressGCM -XX:+StressIGVN -XX:+StressCCP");

  private final String flags;

  Jit(String flags) {
    this.flags = flags;
  }

  List<String> flags() {
    return flags.isEmpty() ? List.of() : List.of(flags.split(" "));
  }
}
