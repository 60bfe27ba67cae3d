package org.lockbench.run;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.lockbench.run.internal.ShellWord;
import org.lockbench.workload.Scenario;
import org.lockbench.workload.internal.PluginsInUse;

/** Words the failures of a scenario, so that each names the plug-ins that took part in it. */
record Suspect(String name, Scenario scenario) {
  private static final String CHECKS = "java -jar jcstress/target/checks.jar";

  Suspect(Scenario scenario) {
    this(scenario.toString(), scenario);
  }

  /** Reads "name {@code what}". */
  RunFailure failure(String what, String detail, @Nullable Throwable cause) {
    return new RunFailure(plugins().label(name) + " " + what, detail, cause);
  }

  /** A fork was ended because it did not finish {@code unit}, such as "a turn". */
  RunFailure hang(Duration deadline, String unit, String detail, Throwable cause) {
    String what =
        "hung: its fork was ended after %s s without finishing %s"
            .formatted(deadline.toSeconds(), unit);
    if (!plugins().any()) {
      return failure(what, detail, cause);
    }
    // All of them, since one plug-in's subject may need another's variant.
    String checks =
        scenario.catalog().pluginJars().stream()
            .map(jar -> " --plugin " + ShellWord.of(jar.toString()))
            .collect(joining("", CHECKS, ""));
    return failure(what + "; look for the cause with `" + checks + "`", detail, cause)
        .asPluginHang();
  }

  private PluginsInUse plugins() {
    return PluginsInUse.of(scenario.catalog(), scenario.subject(), scenario.values());
  }
}
