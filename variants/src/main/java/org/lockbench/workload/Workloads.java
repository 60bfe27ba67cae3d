package org.lockbench.workload;

import java.util.ArrayList;
import java.util.List;
import org.lockbench.catalog.Subject;

/** The workload of every subject. */
public final class Workloads {
  /** The parameter that names the measured variant. */
  public static final String VARIANT = "variant";

  private static final List<WorkloadType> TYPES =
      List.of(
          SpinlockWorkload.TYPE,
          LwlockWorkload.TYPE,
          PinWorkload.PIN_TYPE,
          PinWorkload.DESCRIPTOR_TYPE,
          FreelistWorkload.TYPE,
          BufferWorkload.MAPPING_TYPE,
          BufferWorkload.SWEEP_TYPE,
          SnapshotWorkload.PGXACT_TYPE,
          SnapshotWorkload.PROCARRAY_TYPE,
          ClogWorkload.TYPE,
          SinvalWorkload.TYPE,
          PgbenchWorkload.TYPE);

  private Workloads() {}

  /** All of a subject's parameters, starting with {@code variant}. */
  public static List<Parameter> parameters(Subject<?> subject) {
    List<Parameter> parameters = new ArrayList<>();
    parameters.add(new Parameter(VARIANT, subject.before(), "The variant to measure"));
    parameters.add(Parameter.THINK_TIME);
    parameters.addAll(type(subject).parameters());
    return List.copyOf(parameters);
  }

  static WorkloadType type(Subject<?> subject) {
    return TYPES.stream()
        .filter(type -> type.subject().equals(subject))
        .findFirst()
        .orElseThrow(() -> new IllegalStateException("subject " + subject + " has no workload"));
  }
}
