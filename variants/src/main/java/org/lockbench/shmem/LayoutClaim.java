package org.lockbench.shmem;

/**
 * Where one region of a variant's records must lie, for JOL to check. Write the figures out: taken
 * from the code that they check, they could never be wrong.
 *
 * @param region the name that was given to {@link SharedMemory#allocate}
 * @param size the bytes of one record
 * @param stride bytes from record to record, or {@link #ANY_STRIDE}
 * @param lineOffset bytes from the start of a line to the first record
 * @param ownLine whether each record lies in one line, which it shares with no other
 */
public record LayoutClaim(
    String variant, String region, int size, int stride, int lineOffset, boolean ownLine) {

  /** For Java objects, which the JVM orders and spaces as it likes. */
  public static final int ANY_STRIDE = 0;
}
