package org.lockbench.workload;

/** A setting of a workload, as text. */
public record Parameter(String name, String defaultValue, String description) {}
