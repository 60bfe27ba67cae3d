package org.lockbench.run.internal;

import org.lockbench.run.Settings;

/** How much a run measures, and how. Resuming may ask for more. */
public record Terms(Settings settings, Method method) {}
