package org.lockbench.layout;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.lockbench.catalog.Catalog;
import org.lockbench.descriptor.ObjectDescriptor;
import org.lockbench.shmem.LayoutClaim;
import org.lockbench.shmem.SharedMemory;
import org.openjdk.jol.info.ClassLayout;

/** Runs in a JVM that has a benchmark's flags, and checks the claims that those flags support. */
final class LayoutProbe {
  /** The first is enough for per-backend records to fill several lines. */
  private static final List<Integer> BACKENDS = List.of(32, 2, 1);

  private static final Catalog CATALOG = Catalog.load();

  private LayoutProbe() {}

  /** Writes the findings, as JSON, to the file named by the only argument. */
  public static void main(String[] args) throws IOException {
    List<LayoutFinding> findings = new ArrayList<>();
    for (Claim claim : Claim.all(CATALOG)) {
      boolean objects = claim.stride() == LayoutClaim.ANY_STRIDE;
      if (objects == Heap.alignsObjects()) {
        findings.add(checkLive(claim));
      } else if (objects) {
        checkClass(claim).ifPresent(findings::add);
      }
    }
    new ObjectMapper().writeValue(new File(args[0]), findings);
    // A plug-in may have left threads running.
    System.exit(0);
  }

  /** The very workload that the benchmark builds. */
  private static Specimen build(Claim claim) {
    return Specimen.of(
        CATALOG, CATALOG.subject(claim.subject()), claim.variant(), BACKENDS, Placement::newMemory);
  }

  static LayoutFinding checkLive(Claim claim) {
    Specimen specimen = build(claim);
    SharedMemory memory = specimen.memory();
    Optional<LiveRecords> fresh = LiveRecords.find(memory, claim.region());
    if (fresh.isEmpty()) {
      return finding(claim, List.of("shared memory has no region named " + claim.region()), "", "");
    }
    List<String> faults = new ArrayList<>(claim.faultsIn(fresh.get()));
    System.gc();
    LiveRecords records = LiveRecords.find(memory, claim.region()).orElseThrow();
    claim.faultsIn(records).forEach(fault -> faults.add("after a full collection " + fault));
    specimen.trial().check();

    StringBuilder picture = new StringBuilder();
    memory.regions().stream()
        .filter(region -> region.name().equals(claim.region()))
        .forEach(region -> picture.append(RecordTables.fields(region.struct())));
    return finding(claim, faults, claim.describe(), picture + records.lineMap());
  }

  /** Empty if the records are no objects, in which case the live check says all. */
  private static Optional<LayoutFinding> checkClass(Claim claim) {
    return build(claim).memory().objectRegions().stream()
        .filter(region -> region.name().equals(claim.region()))
        .findFirst()
        .map(region -> checkClass(claim, region.objects().get(0).getClass()));
  }

  private static LayoutFinding checkClass(Claim claim, Class<?> type) {
    ClassLayout layout = ClassLayout.parseClass(type);
    String table = layout.toPrintable().strip().indent(2);
    return type.equals(ObjectDescriptor.class)
        ? finding(claim, ObjectClassCheck.faultsIn(type), "13 fields in order", table)
        : finding(
            claim,
            ObjectClassCheck.faultsInSize(layout, claim.size()),
            "a class of " + claim.size() + " bytes",
            table);
  }

  private static LayoutFinding finding(
      Claim claim, List<String> faults, String success, String picture) {
    String finding = faults.isEmpty() ? success : String.join("; ", faults);
    return new LayoutFinding(claim.subject(), claim.variant(), faults.isEmpty(), finding, picture);
  }
}
