package org.lockbench.shmem;

/** The place of a record in shared memory. */
public final class Address {
  final int[] segment;
  final int index;
  private final int id;

  Address(int[] segment, int index, int id) {
    this.segment = segment;
    this.index = index;
    this.id = id;
  }

  /** The place of the embedded record that starts {@code words} further on. */
  public Address plus(int words) {
    return new Address(segment, index + words, id + words);
  }

  /** A number below 2^30 that no other word of the same memory has. */
  public int id() {
    return id;
  }

  /** The backing array, so that JOL can be asked where it is. */
  public Object segment() {
    return segment;
  }

  /** Bytes from the segment's first element. */
  public long offsetInSegment() {
    return (long) index * Integer.BYTES;
  }
}
