package org.lockbench.results.internal;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a run says about itself, for people. Text that its folder does not have is empty.
 *
 * @param command such as {@code tour} or {@code run}
 * @param commandLine the arguments, which are empty for the plain tour; null if not recorded
 * @param method {@code paired} or {@code unpaired}
 * @param warnings every warning that the run printed
 * @param placement such as {@code compact on CPUs 0-3}
 * @param subjects by name, in the order of the run
 */
public record RunDetails(
    String command,
    @Nullable String commandLine,
    String method,
    List<String> warnings,
    String placement,
    Map<String, Subject> subjects) {
  public static final RunDetails NONE = new RunDetails("", null, "", List.of(), "", Map.of());

  public RunDetails {
    warnings = List.copyOf(warnings);
    subjects = Collections.unmodifiableMap(new LinkedHashMap<>(subjects));
  }

  /**
   * One subject of the run.
   *
   * @param defaults the value of each parameter when the user gives none
   * @param change in the tour, a clause on what the patch does
   * @param condition in the tour, a sentence on the setting that the patch needs
   */
  public record Subject(
      String description, Map<String, String> defaults, String change, String condition) {
    public static final Subject NONE = new Subject("", Map.of(), "", "");

    public Subject {
      defaults = Map.copyOf(defaults);
    }
  }

  public Subject subject(String name) {
    return subjects.getOrDefault(name, Subject.NONE);
  }
}
