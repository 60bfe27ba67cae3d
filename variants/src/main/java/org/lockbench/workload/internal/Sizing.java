package org.lockbench.workload.internal;

import org.lockbench.catalog.Setup;

/**
 * What a large workload tells the harness, so that validating it is quick and its heap is right.
 */
public final class Sizing {
  private long tableEntries;
  private long spareBytes;
  private int recordLimit = Integer.MAX_VALUE;
  private int recordsAsked;

  Sizing() {}

  public static Sizing of(Setup setup) {
    return ((Build) setup).sizing();
  }

  /** Asks for a miniature, which is for validating and never for measuring. */
  public void limitRecords(int limit) {
    recordLimit = limit;
  }

  /** How many to build of the buffers or locks that the workload's size is proportional to. */
  public int records(int asked) {
    recordsAsked = asked;
    return Math.min(asked, recordLimit);
  }

  public int recordsAsked() {
    return recordsAsked;
  }

  /** Notes the entries of a hash table, which a check copies to the heap. */
  public void expectTableEntries(long entries) {
    tableEntries += entries;
  }

  public long tableEntries() {
    return tableEntries;
  }

  /** Notes shared memory that is only there to be filled, and that no operation comes back to. */
  public void addSpareBytes(long bytes) {
    spareBytes += bytes;
  }

  public long spareBytes() {
    return spareBytes;
  }
}
