package org.lockbench.layout;

import static org.lockbench.shmem.LayoutClaim.ANY_STRIDE;
import static org.lockbench.shmem.SharedMemory.CACHE_LINE;

import java.util.ArrayList;
import java.util.List;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.Variant;
import org.lockbench.shmem.LayoutClaim;

/** A subject's claim about one array of a variant's records, to hold against the live ones. */
record Claim(
    String subject,
    String variant,
    String region,
    int size,
    int stride,
    int lineOffset,
    boolean ownLine) {

  static List<Claim> all(Catalog catalog) {
    List<Claim> claims = new ArrayList<>();
    for (Subject<?> subject : catalog.subjects()) {
      for (LayoutClaim claim : subject.definition().layouts()) {
        Variant<?> variant = catalog.variant(subject, claim.variant());
        // A plug-in's variant that took the name has claimed nothing.
        if (catalog.pluginOf(subject, variant).equals(catalog.pluginOf(subject))) {
          claims.add(of(subject, claim));
        }
      }
    }
    return claims;
  }

  private static Claim of(Subject<?> subject, LayoutClaim claim) {
    return new Claim(
        subject.name(),
        claim.variant(),
        claim.region(),
        claim.size(),
        claim.stride(),
        claim.lineOffset(),
        claim.ownLine());
  }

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
        + (ownLine ? ", a line each" : inWholeLines() ? ", whole lines each" : ", sharing lines");
  }

  private boolean inWholeLines() {
    return stride != ANY_STRIDE && stride % CACHE_LINE == 0 && lineOffset == 0;
  }
}
