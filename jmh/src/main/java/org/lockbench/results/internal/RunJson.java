package org.lockbench.results.internal;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_EMPTY;
import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A run's {@code run.json}, in which the keys of all four parts lie side by side. Any key may be
 * absent, and then reads as empty, zero or false.
 *
 * @param conduct null in a new prediction
 * @param progress null until the run has begun to measure
 */
public record RunJson(
    @JsonUnwrapped Planned plan,
    @JsonUnwrapped Origin origin,
    @JsonUnwrapped @Nullable Conduct conduct,
    @JsonUnwrapped @Nullable Progress progress)
    implements Versioned {
  public static final String FILE_NAME = "run.json";

  /** What is to be measured. */
  public record Planned(
      String command,
      boolean quick,
      int forks,
      long iterationMillis,
      boolean latency,
      long seed,
      List<Subject> subjects,
      List<Cell> cells) {
    public Planned {
      command = requireNonNullElse(command, "");
      subjects = requireNonNullElse(subjects, List.of());
      cells = requireNonNullElse(cells, List.of());
    }

    public Planned withForks(int count) {
      return new Planned(command, quick, count, iterationMillis, latency, seed, subjects, cells);
    }
  }

  /**
   * All that a reader needs to know of a subject, so that it needs no catalog and no plug-in.
   *
   * @param benchmark the class that its rows name
   */
  public record Subject(
      String name,
      String benchmark,
      String baseline,
      List<String> variants,
      String description,
      Map<String, String> defaults,
      @JsonInclude(NON_EMPTY) String change,
      @JsonInclude(NON_EMPTY) String condition) {
    public Subject {
      name = requireNonNullElse(name, "");
      benchmark = requireNonNullElse(benchmark, "");
      baseline = requireNonNullElse(baseline, "");
      variants = requireNonNullElse(variants, List.of());
      description = requireNonNullElse(description, "");
      defaults = requireNonNullElse(defaults, Map.of());
      change = requireNonNullElse(change, "");
      condition = requireNonNullElse(condition, "");
    }
  }

  /**
   * A scenario, whose row goes to {@code folder/file.json}.
   *
   * @param workUnits what those of the params that are times came to, at {@code workUnitNanos} each
   */
  public record Cell(
      String folder,
      String file,
      String subject,
      int threads,
      Map<String, String> params,
      @JsonInclude(NON_EMPTY) Map<String, Integer> workUnits,
      @JsonInclude(NON_NULL) @Nullable Double workUnitNanos) {
    public Cell {
      folder = requireNonNullElse(folder, "");
      file = requireNonNullElse(file, "");
      subject = requireNonNullElse(subject, "");
      params = requireNonNullElse(params, Map.of());
      workUnits = requireNonNullElse(workUnits, Map.of());
    }
  }

  /**
   * What must still be the same when the run is resumed.
   *
   * @param code a fingerprint of the jar and the plug-ins
   * @param jvms identifies each JVM and set of flags that the user chose for the forks
   * @param host a copy of {@code host.json}, so that losing that file hides no change of machine
   * @param machines in a prediction, the content of a machine file for each folder
   */
  public record Origin(
      String code,
      List<String> plugins,
      @JsonInclude(NON_EMPTY) List<String> jvms,
      @JsonInclude(NON_NULL) @Nullable HostJson host,
      @JsonInclude(NON_EMPTY) Map<String, JsonNode> machines) {
    public Origin {
      code = requireNonNullElse(code, "");
      plugins = requireNonNullElse(plugins, List.of());
      jvms = requireNonNullElse(jvms, List.of());
      machines = requireNonNullElse(machines, Map.of());
    }
  }

  /**
   * How the forks are taken.
   *
   * @param sequential whether anyone, the run or its user, has seen results and then asked for more
   * @param method {@link #PAIRED} or {@link #UNPAIRED}; the first release, all unpaired, wrote none
   */
  public record Conduct(
      boolean sequential,
      String method,
      boolean untilDecided,
      @Nullable Long budgetMillis,
      @Nullable String commandLine,
      @JsonInclude(NON_NULL) @Nullable Placement placement) {
    public static final String PAIRED = "paired";
    public static final String UNPAIRED = "unpaired";
    public static final Conduct NONE = new Conduct(false, "", false, null, null, null);

    public Conduct {
      method = requireNonNullElse(method, "");
    }
  }

  /** The CPUs to which threads are fixed, in the order in which they take them. */
  public record Placement(String policy, List<Integer> cpus) {
    public Placement {
      policy = requireNonNullElse(policy, "");
      cpus = requireNonNullElse(cpus, List.of());
    }
  }

  /** What all sittings of the run have spent and have warned of. */
  public record Progress(long spentMillis, List<String> warnings) {
    public static final Progress NONE = new Progress(0, List.of());

    public Progress {
      warnings = requireNonNullElse(warnings, List.of());
    }
  }

  public static RunJson read(Path file) {
    return Json.read(file, RunJson.class);
  }

  /** The text to write to {@code file}, with any keys of a later release that it holds. */
  public String textReplacing(Path file) {
    return Json.textReplacing(file, this);
  }

  public Conduct conductOrNone() {
    return requireNonNullElse(conduct, Conduct.NONE);
  }

  public Progress progressOrNone() {
    return requireNonNullElse(progress, Progress.NONE);
  }
}
