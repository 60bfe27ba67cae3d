package org.lockbench.procarray;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lockbench.procarray.PgxactSubject.PGXACT;
import static org.lockbench.procarray.ProcarraySubject.PROCARRAY;
import static org.lockbench.procarray.Xids.FIRST_NORMAL;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.catalog.Catalog;
import org.lockbench.lwlock.AtomicLWLock;
import org.lockbench.shmem.SharedMemory;

class ProcArrayTest {
  private static final Catalog CATALOG = Catalog.load();
  private static final int BACKENDS = 4;
  private static final int MAX_SUBXIDS = 2;

  private final SharedMemory memory = SharedMemory.compact();
  private final Backend backend = new Backends(memory, BACKENDS, 1).get(0);

  enum Action {
    WRITE,
    SNAPSHOT,
    DROP_SNAPSHOT,
    ROLL_BACK_SAVEPOINT,
    END,
    TOGGLE_CONNECTION
  }

  record Step(int slot, Action action) {}

  @Provide
  Arbitrary<List<Step>> steps() {
    return Combinators.combine(
            Arbitraries.integers().between(0, BACKENDS - 1), Arbitraries.of(Action.class))
        .as(Step::new)
        .list()
        .ofMinSize(40)
        .ofMaxSize(150);
  }

  @Property(seed = "1", tries = 60)
  void snapshotsAndHorizonsMatchASetOfRunningXids(@ForAll("steps") List<Step> steps) {
    for (var pgxact : CATALOG.variants(PGXACT)) {
      for (var ending : CATALOG.variants(PROCARRAY)) {
        Model model = new Model(pgxact.name(), ending.name());
        steps.forEach(model::apply);
        model.finish();
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"packed,12", "reduced-access,12", "padded,64", "padded-reduced,64"})
  void twelveByteEntriesLieAtTheirStride(String variant, int stride) {
    create(memory, variant, "exclusive");

    assertThat(memory.regions())
        .filteredOn(region -> region.name().equals("PGXACT"))
        .singleElement()
        .satisfies(
            region -> {
              assertThat(region.struct().size()).isEqualTo(12);
              assertThat(region.stride()).isEqualTo(stride);
            });
  }

  @ParameterizedTest
  @CsvSource({"packed,99", "padded,99", "reduced-access,3", "padded-reduced,3"})
  void onlyReducedAccessLeavesXminAloneAfterTheEnd(String variant, int oldestXmin) {
    ProcArraySettings settings = ProcArraySettings.of(1, 0);
    TransamVariables variables = new TransamVariables(memory);
    variables.reset(FIRST_NORMAL);
    Pgxact pgxact = CATALOG.variant(PGXACT, variant).factory().create(memory, settings, variables);
    pgxact.add(0);
    pgxact.takeSnapshot(0, new Snapshot(settings));

    pgxact.afterEnd(0);

    assertThat(pgxact.oldestXmin(99)).isEqualTo(oldestXmin);
  }

  @Test
  void exhaustionIsAClearErrorThatLeavesTheLockFree() {
    ProcArray procArray = create(memory, "packed", "exclusive");
    procArray.reset(Integer.MAX_VALUE - 1);
    procArray.assignXid(backend, XidLog.NO_LOG);
    procArray.endTransaction(backend);

    assertThatIllegalStateException()
        .isThrownBy(() -> procArray.assignXid(backend, XidLog.NO_LOG))
        .withMessageContaining("used up all 2^31 xids");
    procArray.checkAtRest();
  }

  @Test
  void aResetForgetsReusableSnapshots() {
    ProcArray procArray = create(memory, "dense", "exclusive");
    procArray.takeSnapshot(backend);
    procArray.endTransaction(backend);

    procArray.reset(100);

    assertThat(procArray.takeSnapshot(backend).xmax()).isEqualTo(100);
  }

  @ParameterizedTest
  @CsvSource({"packed", "dense"})
  void aDeletionBecomesRemovableOnceNobodyCanSeeIt(String variant) {
    ProcArray procArray = create(memory, variant, "exclusive");
    Backend reader = backend.peer(1);
    int deleter = procArray.assignXid(backend, XidLog.NO_LOG);
    procArray.takeSnapshot(reader);
    procArray.endTransaction(backend);
    procArray.takeSnapshot(backend);
    assertThat(procArray.isRemovable(backend, deleter)).isFalse();

    procArray.endTransaction(reader);
    procArray.assignXid(backend, XidLog.NO_LOG);
    procArray.endTransaction(backend);
    procArray.takeSnapshot(backend);

    assertThat(procArray.isRemovable(backend, deleter)).isTrue();
  }

  @Test
  void misuseIsRejected() {
    ProcArray procArray = create(memory, "dense", "batched");
    assertThatThrownBy(() -> procArray.assignSubxid(backend, XidLog.NO_LOG))
        .hasMessageContaining("needs an xid");
    assertThatThrownBy(() -> procArray.connect(backend)).hasMessageContaining("already connected");
    procArray.assignXid(backend, XidLog.NO_LOG);
    assertThatThrownBy(() -> procArray.assignXid(backend, XidLog.NO_LOG))
        .hasMessageContaining("already has an xid");
    assertThatThrownBy(() -> procArray.abortSubxid(backend)).hasMessageContaining("no subxid");
    assertThatThrownBy(() -> procArray.disconnect(backend)).hasMessageContaining("end the");
    procArray.assignSubxid(backend, XidLog.NO_LOG);
    procArray.assignSubxid(backend, XidLog.NO_LOG);
    assertThatThrownBy(() -> procArray.assignSubxid(backend, XidLog.NO_LOG))
        .hasMessageContaining("at most 2 subxids");
    assertThatThrownBy(procArray::checkAtRest).hasMessageContaining("X7");
    procArray.endTransaction(backend);
    procArray.checkAtRest();
    assertThatIllegalArgumentException().isThrownBy(() -> new ProcArraySettings(1, 0, 0, 14));
  }

  private static ProcArray create(SharedMemory memory, String pgxact, String ending) {
    return new ProcArray(
        memory,
        new ProcArraySettings(BACKENDS, 2, MAX_SUBXIDS, 64),
        CATALOG.variant(PGXACT, pgxact).factory(),
        CATALOG.variant(PROCARRAY, ending).factory(),
        AtomicLWLock::new);
  }

  /** Runs each step on a real ProcArray and on plain sets, and compares them. */
  private static final class Model {
    private final ProcArray real;
    private final Backends backends;
    private final List<NavigableSet<Integer>> held = new ArrayList<>();
    private final int[] xmins = new int[BACKENDS];
    private final boolean[] away = new boolean[BACKENDS];
    private int nextXid = FIRST_NORMAL;
    private int xmax = FIRST_NORMAL;

    Model(String pgxact, String ending) {
      SharedMemory memory = SharedMemory.compact();
      backends = new Backends(memory, BACKENDS, 1);
      real = create(memory, pgxact, ending);
      IntStream.range(0, BACKENDS).forEach(slot -> held.add(new TreeSet<>()));
    }

    void apply(Step step) {
      Backend backend = backends.get(step.slot());
      NavigableSet<Integer> own = held.get(step.slot());
      if (away[step.slot()]) {
        real.connect(backend);
        away[step.slot()] = false;
        return;
      }
      switch (step.action()) {
        case WRITE -> write(backend, own);
        case SNAPSHOT -> snapshot(backend, own);
        case DROP_SNAPSHOT -> {
          real.dropSnapshot(backend);
          xmins[step.slot()] = 0;
        }
        case ROLL_BACK_SAVEPOINT -> {
          if (own.size() > 1) {
            real.abortSubxid(backend);
            xmax = Math.max(xmax, own.pollLast() + 1);
          }
        }
        case END -> end(backend);
        case TOGGLE_CONNECTION -> {
          end(backend);
          real.disconnect(backend);
          away[step.slot()] = true;
        }
      }
      assertThat(real.oldestXmin(backend)).as("X5").isEqualTo(horizon());
    }

    private void write(Backend backend, NavigableSet<Integer> own) {
      if (own.size() <= MAX_SUBXIDS) {
        int xid =
            own.isEmpty()
                ? real.assignXid(backend, XidLog.NO_LOG)
                : real.assignSubxid(backend, XidLog.NO_LOG);
        assertThat(xid).as("X1").isEqualTo(nextXid);
        own.add(nextXid++);
      }
    }

    private void snapshot(Backend backend, NavigableSet<Integer> own) {
      Snapshot snapshot = real.takeSnapshot(backend);
      snapshot.check();
      assertThat(snapshot.xmax()).as("X6").isEqualTo(xmax);
      assertThat(snapshot.xmin()).as("X2").isEqualTo(oldestRunning());
      if (xmins[backend.slot()] == 0) {
        xmins[backend.slot()] = snapshot.xmin();
      }
      for (int xid = FIRST_NORMAL; xid <= nextXid; xid++) {
        if (!own.contains(xid)) {
          assertThat(snapshot.isRunning(xid)).isEqualTo(xid >= xmax || isHeld(xid));
        }
        assertThat(real.isRemovable(backend, xid) && xid >= horizon()).as("X5").isFalse();
      }
    }

    private void end(Backend backend) {
      NavigableSet<Integer> own = held.get(backend.slot());
      real.endTransaction(backend);
      xmax = Math.max(xmax, own.isEmpty() ? 0 : own.last() + 1);
      own.clear();
      xmins[backend.slot()] = 0;
    }

    private boolean isHeld(int xid) {
      return held.stream().anyMatch(xids -> xids.contains(xid));
    }

    private int oldestRunning() {
      return held.stream().flatMap(NavigableSet::stream).reduce(xmax, Math::min);
    }

    private int horizon() {
      return IntStream.of(xmins).filter(xmin -> xmin != 0).reduce(oldestRunning(), Math::min);
    }

    void finish() {
      IntStream.range(0, BACKENDS).mapToObj(backends::get).forEach(this::end);
      real.checkAtRest();
      backends.checkAtRest();
    }
  }
}
