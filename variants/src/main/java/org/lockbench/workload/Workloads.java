package org.lockbench.workload;

import java.util.ArrayList;
import java.util.List;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Subject;
import org.lockbench.workload.internal.Build;

/** The parameters of a subject's results: its variant and its settings. */
public final class Workloads {
  /** The parameter that names the measured variant. */
  public static final String VARIANT = Build.VARIANT;

  private Workloads() {}

  /** All of a subject's parameters, starting with {@code variant}. */
  public static List<Parameter> parameters(Subject<?> subject) {
    List<Parameter> parameters = new ArrayList<>();
    parameters.add(new Parameter(VARIANT, subject.before(), "The variant to measure"));
    for (Setting<?> setting : subject.settings()) {
      parameters.add(new Parameter(setting.name(), setting.defaultValue(), setting.help()));
    }
    return List.copyOf(parameters);
  }
}
