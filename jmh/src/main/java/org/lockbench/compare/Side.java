package org.lockbench.compare;

import org.lockbench.results.Result;
import org.lockbench.results.ResultSet;

/** A row, where it came from, and the name that stands for it in a table. */
record Side(String name, Result result, ResultSet source) {}
