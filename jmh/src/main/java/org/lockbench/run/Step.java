package org.lockbench.run;

/** One fork of one row. Forks are numbered from 1. */
record Step(Series series, int fork) {}
