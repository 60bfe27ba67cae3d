package org.lockbench.buffer;

import org.lockbench.hash.Freelists;

/** The {@code mapping} subject: how many LWLocks divide the table from tags to buffers. */
public record Mapping(int partitions) {
  public Mapping {
    Freelists.Settings.requirePartitions(partitions);
  }
}
