package org.lockbench.layout;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.lockbench.catalog.Catalog;
import org.lockbench.descriptor.ObjectDescriptor;
import org.lockbench.shmem.LayoutClaim;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.workload.Trial;
import org.lockbench.workload.Workloads;
import org.openjdk.jol.info.ClassLayout;

/** Runs in a JVM that has a benchmark's flags, and checks the claims that those flags support. */
final class LayoutProbe {
  /** Enough for per-backend records to fill several lines. */
  private static final int BACKENDS = 32;

  private LayoutProbe() {}

  /** Writes the findings, as JSON, to the file named by the only argument. */
  public static void main(String[] args) throws IOException {
    List<LayoutFinding> findings = new ArrayList<>();
    for (Claim claim : Claim.all(Catalog.load())) {
      boolean objects = claim.stride() == LayoutClaim.ANY_STRIDE;
      if (objects == Heap.alignsObjects()) {
        findings.add(checkLive(claim));
      } else if (objects) {
        findings.add(checkClass(claim));
      }
    }
    new ObjectMapper().writeValue(new File(args[0]), findings);
  }

  /** Looks at the records of the very workload that the benchmark builds. */
  static LayoutFinding checkLive(Claim claim) {
    Catalog catalog = Catalog.load();
    SharedMemory memory = Placement.newMemory();
    Map<String, String> variant = Map.of(Workloads.VARIANT, claim.variant());
    Trial trial = new Trial(catalog, catalog.subject(claim.subject()), variant, BACKENDS, memory);
    List<String> faults = new ArrayList<>(claim.faultsIn(LiveRecords.find(memory, claim.region())));
    System.gc();
    LiveRecords records = LiveRecords.find(memory, claim.region());
    claim.faultsIn(records).forEach(fault -> faults.add("after a full collection " + fault));
    trial.check();

    StringBuilder picture = new StringBuilder();
    memory.regions().stream()
        .filter(region -> region.name().equals(claim.region()))
        .forEach(region -> picture.append(RecordTables.fields(region.struct())));
    return finding(claim, faults, claim.describe(), picture + records.lineMap());
  }

  private static LayoutFinding checkClass(Claim claim) {
    List<String> faults = ObjectClassCheck.faultsIn(ObjectDescriptor.class);
    String table = ClassLayout.parseClass(ObjectDescriptor.class).toPrintable();
    return finding(claim, faults, "13 fields in order", table.strip().indent(2));
  }

  private static LayoutFinding finding(
      Claim claim, List<String> faults, String success, String picture) {
    String finding = faults.isEmpty() ? success : String.join("; ", faults);
    return new LayoutFinding(claim.subject(), claim.variant(), faults.isEmpty(), finding, picture);
  }
}
