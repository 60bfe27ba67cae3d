package org.lockbench.compare;

/**
 * What judging a pair found.
 *
 * @param forksToSettle 0 unless the row is undecided and more forks would help
 */
record Finding(Estimate estimate, Verdict verdict, int forksToSettle) {}
