package org.lockbench.model;

import java.time.Duration;
import java.util.Map;

/**
 * Everything that an {@link Outcome} depends on. It names the scenario in strings, since the engine
 * has its own copy of the catalog.
 *
 * @param length the longest window, in the model's time; it also sets the budget of steps
 */
public record Experiment(
    String subject,
    Map<String, String> params,
    int threads,
    Machine machine,
    long seed,
    Duration length) {}
