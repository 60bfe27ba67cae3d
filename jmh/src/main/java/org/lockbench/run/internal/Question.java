package org.lockbench.run.internal;

/** Two cells of a plan that a run is to tell apart, by their places in its list. */
public record Question(int baseline, int candidate) {}
