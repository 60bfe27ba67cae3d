package org.lockbench.run;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.lockbench.benchmarks.internal.CpuPlacement;
import org.lockbench.benchmarks.internal.Launcher;
import org.lockbench.results.internal.HostJson;
import org.lockbench.results.internal.RunJson;
import org.lockbench.results.internal.RunJson.Conduct;
import org.lockbench.results.internal.RunJson.Placement;
import org.lockbench.run.internal.Method;

/** A measured run's {@code run.json}, which changes as the run goes on. */
final class RunFile {
  private final RunJson.Origin origin;
  private RunJson.Planned plan;
  private Conduct conduct;
  private Duration spent;
  private List<String> warnings;

  private RunFile(RunJson json) {
    origin = json.origin();
    plan = json.plan();
    conduct = json.conductOrNone();
    spent = Duration.ofMillis(json.progressOrNone().spentMillis());
    warnings = json.progressOrNone().warnings();
  }

  static RunFile of(RunJson.Planned plan, RunJson.Origin origin) {
    return new RunFile(new RunJson(plan, origin, null, null));
  }

  static RunFile read(RunFolder folder) {
    return new RunFile(folder.readPlan());
  }

  void write(RunFolder folder) {
    RunJson.Progress progress = new RunJson.Progress(spent.toMillis(), warnings);
    RunJson json = new RunJson(plan, origin, conduct, progress);
    WholeFiles.update(folder.plan(), json.textReplacing(folder.plan()));
  }

  RunJson.Planned plan() {
    return plan;
  }

  RunJson.Origin origin() {
    return origin;
  }

  Optional<HostJson> host() {
    return Optional.ofNullable(origin.host());
  }

  /** The folder names no path, so the launchers must be given again. */
  Method method(RunFolder folder) {
    Placement placement = conduct.placement();
    Long budget = conduct.budgetMillis();
    return new Method(
        conduct.method().equals(Conduct.PAIRED),
        conduct.untilDecided(),
        budget == null ? null : Duration.ofMillis(budget),
        placement == null
            ? CpuPlacement.NONE
            : new CpuPlacement(placement.policy(), placement.cpus()),
        placement == null ? cpusOfHost(folder) : placement.cpus().size(),
        conduct.commandLine(),
        List.of(Launcher.THIS_JVM));
  }

  private int cpusOfHost(RunFolder folder) {
    return host()
        .or(() -> HostJson.readIfWhole(folder.host()))
        .map(host -> host.facts().logicalCpus())
        .orElse(Pace.cpus());
  }

  void setMethod(Method method, int forks) {
    boolean toppedUp = forks > plan.forks();
    CpuPlacement placement = method.placement();
    plan = plan.withForks(forks);
    conduct =
        new Conduct(
            isSequential() || method.untilDecided() || toppedUp,
            method.paired() ? Conduct.PAIRED : Conduct.UNPAIRED,
            method.untilDecided(),
            method.budget() == null ? null : method.budget().toMillis(),
            method.commandLine(),
            placement.equals(CpuPlacement.NONE)
                ? conduct.placement()
                : new Placement(placement.policy(), placement.cpus()));
  }

  boolean isSequential() {
    return conduct.sequential();
  }

  Duration spent() {
    return spent;
  }

  void setSpent(Duration time) {
    spent = time;
  }

  void addWarnings(List<String> lines) {
    warnings =
        Stream.concat(
                warnings.stream(), lines.stream().map(line -> line.replaceFirst("^warning: ", "")))
            .distinct()
            .toList();
  }
}
