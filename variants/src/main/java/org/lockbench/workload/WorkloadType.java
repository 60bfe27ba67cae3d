package org.lockbench.workload;

import java.util.List;
import java.util.function.Function;
import org.lockbench.backend.Event;
import org.lockbench.catalog.Subject;

/**
 * How to load one subject.
 *
 * @param parameters those besides {@code variant} and {@code thinkTime}, which every subject has
 * @param events those besides CAS retries, spins, sleeps and parks, which every subject reports
 */
record WorkloadType(
    Subject<?> subject,
    List<Parameter> parameters,
    List<Event> events,
    Function<Setup, Workload> constructor) {}
