package org.lockbench.duel.internal;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What holds for all the forks of a duel.
 *
 * @param iterations how many a fork's turns are summed up into
 * @param iteration the measured time of each
 * @param quick whether even a benchmark's own iterations are cut short
 * @param wholeForks whether the user wants no turns
 * @param timeout the user's, after which JMH interrupts an iteration
 * @param memoryBytes the machine's
 */
public record Effort(
    int iterations,
    Duration iteration,
    boolean quick,
    boolean wholeForks,
    @Nullable Duration timeout,
    int cpus,
    long memoryBytes) {}
