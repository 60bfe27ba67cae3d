package org.lockbench.layout;

import static org.lockbench.shmem.SharedMemory.CACHE_LINE;

import java.util.ArrayList;
import java.util.List;

/**
 * What the docs say about one array of a variant's records. The figures are written out again here,
 * and not taken from the code that they check.
 *
 * @param stride bytes from record to record, or {@link #ANY_STRIDE}
 * @param lineOffset bytes from the start of a line to the first record
 * @param ownLine whether each record lies in one line, which it shares with no other
 */
record Claim(
    String subject,
    String variant,
    String region,
    int size,
    int stride,
    int lineOffset,
    boolean ownLine) {

  /** For Java objects, which the JVM orders and spaces as it likes. */
  static final int ANY_STRIDE = 0;

  static final List<Claim> ALL =
      List.of(
          new Claim("descriptor", "packed-80", "buffer", 80, 80, 0, false),
          new Claim("descriptor", "aligned-64", "buffer", 64, 64, 0, true),
          new Claim("descriptor", "unaligned-64", "buffer", 64, 64, 32, false),
          new Claim("descriptor", "object-64", "buffer", 64, ANY_STRIDE, 0, true),
          new Claim("pgxact", "packed", "PGXACT", 12, 12, 0, false),
          new Claim("pgxact", "padded", "PGXACT", 12, 128, 0, true),
          new Claim("pgxact", "reduced-access", "PGXACT", 12, 12, 0, false),
          new Claim("pgxact", "padded-reduced", "PGXACT", 12, 128, 0, true),
          new Claim("pgxact", "dense", "ProcGlobal.xids", 4, 4, 0, false),
          new Claim("pgxact", "dense", "PGPROC.xact", 16, 128, 0, true));

  /** Every way in which the live records differ from this claim. */
  List<String> faultsIn(LiveRecords records) {
    List<String> faults = new ArrayList<>();
    if (records.size() != size) {
      faults.add("records are " + records.size() + " bytes, not " + size);
    }
    if (stride != ANY_STRIDE && !records.hasStride(stride)) {
      faults.add("records are not " + stride + " bytes apart");
    }
    long offset = records.addresses().get(0) % CACHE_LINE;
    if (offset != lineOffset) {
      faults.add("the first record is " + offset + " bytes into its line, not " + lineOffset);
    }
    if (records.eachHasItsOwnLine() != ownLine) {
      faults.add(ownLine ? "records do not each fit a line of their own" : "no line is shared");
    }
    return faults.stream().map(fault -> region + ": " + fault).toList();
  }

  String describe() {
    return region
        + " records of "
        + size
        + " bytes"
        + (stride == ANY_STRIDE ? "" : ", stride " + stride)
        + ", offset "
        + lineOffset
        + (ownLine ? ", a line each" : ", sharing lines");
  }
}
