package org.lockbench.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lockbench.procarray.PgxactSubject.PGXACT;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;
import org.lockbench.benchmarks.Forks;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Variant;
import org.lockbench.descriptor.ObjectDescriptor;

class LayoutTest {
  @Test
  void everyClaimHoldsInAJvmWithTheBenchmarksFlags() throws Exception {
    assertAllHold();
  }

  @Test
  @EnabledForJreRange(min = JRE.JAVA_25)
  void everyClaimHoldsWithCompactHeaders() throws Exception {
    assertAllHold("-XX:+UseCompactObjectHeaders");
  }

  @Test
  void widerPointersAreNoticed() throws Exception {
    assertThat(check("-XX:-UseCompressedOops"))
        .filteredOn(finding -> !finding.ok())
        .singleElement()
        .satisfies(finding -> assertThat(finding.variant()).isEqualTo("object-64"))
        .satisfies(finding -> assertThat(finding.finding()).contains("bytes, not 64"));
  }

  @Test
  void packed80IsRejectedAsNotFittingALine() {
    LayoutFinding finding =
        LayoutProbe.checkLive(new Claim("descriptor", "packed-80", "buffer", 64, 64, 0, true));
    assertThat(finding.ok()).isFalse();
    assertThat(finding.finding())
        .contains("are 80 bytes", "not 64 bytes apart", "do not each fit a line");
  }

  @Test
  void eachPgxactLayoutIsRejectedUnderTheClaimOfAnother() {
    assertRejected(
        new Claim("pgxact", "packed", "PGXACT", 12, 128, 0, true),
        "PGXACT: records are not 128 bytes apart",
        "do not each fit a line");
    assertRejected(
        new Claim("pgxact", "padded", "PGXACT", 12, 12, 0, false),
        "not 12 bytes apart",
        "no line is shared");
    assertRejected(
        new Claim("pgxact", "dense", "ProcGlobal.xids", 12, 12, 0, false),
        "are 4 bytes, not 12",
        "not 12 bytes apart");
  }

  @Test
  void aClaimForARegionThatDoesNotExistIsRejected() {
    assertRejected(
        new Claim("pgxact", "packed", "PGXCAT", 12, 12, 0, false), "no region named PGXCAT");
  }

  @Test
  void everyPgxactVariantHasAClaim() {
    assertThat(
            Claim.all(Catalog.load()).stream()
                .filter(claim -> claim.subject().equals("pgxact"))
                .map(Claim::variant))
        .hasSameElementsAs(
            Catalog.load(List.of()).variants(PGXACT).stream().map(Variant::name).toList());
  }

  @Test
  void recordsOfTheRightSizeInTheWrongPlaceAreRejected() {
    Claim aligned = new Claim("descriptor", "aligned-64", "buffer", 64, 64, 0, true);
    assertThat(aligned.faultsIn(new LiveRecords(64, List.of(4096L, 4160L)))).isEmpty();
    assertThat(aligned.faultsIn(new LiveRecords(64, List.of(4128L, 4192L)))).hasSize(2);
  }

  @Test
  void oneFieldFewerIsNoticedAlthoughTheSizeRoundsUp() {
    assertThat(ObjectClassCheck.faultsIn(ObjectDescriptor.class)).isEmpty();
    assertThat(ObjectClassCheck.faultsIn(OneFieldFewer.class))
        .anySatisfy(fault -> assertThat(fault).startsWith("no padding1"));
  }

  @Test
  void addressesOfNeighboursDifferByTheirSize() {
    List<Long> addresses = new ArrayList<>();
    Object[] neighbours = {new long[1], new long[1], new long[1], new long[1]};
    for (int index = 1; index < neighbours.length; index++) {
      addresses.add(Heap.addressOf(neighbours[index]) - Heap.addressOf(neighbours[index - 1]));
    }
    assertThat(addresses).contains(Heap.sizeOf(neighbours[0]));
  }

  @Test
  void mapShowsWhichRecordsShareALine() {
    assertThat(new LiveRecords(80, List.of(0L, 80L)).lineMap().lines().limit(3))
        .containsExactly(
            "  line 0 |  0  0  0  0  0  0  0  0  0  0  0  0  0  0  0  0 |",
            "  line 1 |  0  0  0  0  1  1  1  1  1  1  1  1  1  1  1  1 |",
            "  line 2 |  1  1  1  1  1  1  1  1  .  .  .  .  .  .  .  . |");
  }

  private static void assertRejected(Claim claim, String... faults) {
    LayoutFinding finding = LayoutProbe.checkLive(claim);
    assertThat(finding.ok()).isFalse();
    assertThat(finding.finding()).contains(faults);
  }

  private static void assertAllHold(String... extraFlags) throws Exception {
    assertThat(check(extraFlags))
        .hasSameSizeAs(
            Claim.all(Catalog.load()).stream()
                .map(claim -> claim.subject() + claim.variant())
                .distinct()
                .toList())
        .allSatisfy(finding -> assertThat(finding.ok()).as("%s", finding).isTrue());
  }

  private static List<LayoutFinding> check(String... extraFlags) throws Exception {
    List<String> flags = new ArrayList<>(Forks.commonFlags());
    flags.addAll(List.of(extraFlags));
    return LayoutCheck.run(flags);
  }

  static final class OneFieldFewer {
    int tablespace;
    int database;
    int relation;
    int fork;
    int block;
    int bufferId;
    int state;
    int waitBackend;
    int freeNext;
    int headerLock;
    int padding0;
    Object contentLock;
  }
}
