package org.lockbench.run;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.lockbench.benchmarks.internal.CpuPlacement;
import org.lockbench.run.internal.Method;

/**
 * What a measured run's {@code run.json} holds besides its plan. A key that is absent means
 * unpaired.
 */
final class RunFile {
  private static final String PAIRED = "paired";

  private final ObjectNode json;

  private RunFile(ObjectNode json) {
    this.json = json;
  }

  static RunFile of(Plan plan) {
    ObjectNode json = plan.toJson().put("code", CodeFingerprint.of(plan));
    plan.plugins().stream()
        .map(jar -> String.valueOf(jar.getFileName()))
        .forEach(json.putArray("plugins")::add);
    return new RunFile(json);
  }

  static RunFile read(RunFolder folder) {
    return new RunFile((ObjectNode) Json.readVersioned(folder.plan()));
  }

  void write(RunFolder folder) {
    WholeFiles.update(folder.plan(), Json.text(json));
  }

  JsonNode json() {
    return json;
  }

  JsonNode plugins() {
    return json.path("plugins");
  }

  boolean hasCodeOf(Plan plan) {
    return json.path("code").asText().equals(CodeFingerprint.of(plan));
  }

  /** A copy of {@code host.json}, so that losing that file does not hide a change of machine. */
  JsonNode host() {
    return json.path("host");
  }

  void setHost(JsonNode host) {
    json.set("host", host);
  }

  Method method(RunFolder folder) {
    JsonNode host = host().isObject() ? host() : Json.readIfWhole(folder.host()).orElse(host());
    JsonNode placement = json.path("placement");
    JsonNode budget = json.path("budgetMillis");
    return new Method(
        json.path("method").asText().equals(PAIRED),
        json.path("untilDecided").asBoolean(),
        budget.isNumber() ? Duration.ofMillis(budget.asLong()) : null,
        placement.isObject()
            ? new CpuPlacement(
                placement.path("policy").asText(),
                placement.path("cpus").valueStream().map(JsonNode::asInt).toList())
            : CpuPlacement.NONE,
        placement.isObject()
            ? placement.path("cpus").size()
            : host.path("logicalCpus").asInt(Pace.cpus()),
        json.path("commandLine").textValue());
  }

  void setMethod(Method method, int forks) {
    boolean toppedUp = forks > json.path("forks").asInt();
    json.put("sequential", isSequential() || method.untilDecided() || toppedUp);
    json.put("forks", forks).put("method", method.paired() ? PAIRED : "unpaired");
    json.put("untilDecided", method.untilDecided());
    json.put("budgetMillis", method.budget() == null ? null : method.budget().toMillis());
    json.put("commandLine", method.commandLine());
    if (!method.placement().equals(CpuPlacement.NONE)) {
      ObjectNode placement = json.putObject("placement").put("policy", method.placement().policy());
      method.placement().cpus().forEach(placement.putArray("cpus")::add);
    }
  }

  /** Whether anyone, the run or its user, has seen results and then asked for more. */
  boolean isSequential() {
    return json.path("sequential").asBoolean();
  }

  Duration spent() {
    return Duration.ofMillis(json.path("spentMillis").asLong());
  }

  void setSpent(Duration spent) {
    json.put("spentMillis", spent.toMillis());
  }

  void addWarnings(List<String> warnings) {
    Stream.concat(
            json.path("warnings").valueStream().map(JsonNode::asText),
            warnings.stream().map(line -> line.replaceFirst("^warning: ", "")))
        .distinct()
        .toList()
        .forEach(json.putArray("warnings")::add);
  }
}
