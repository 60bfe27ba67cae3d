package org.lockbench.clog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lockbench.clog.ClogSubject.CLOG;
import static org.lockbench.clog.XidStatus.ABORTED;
import static org.lockbench.clog.XidStatus.COMMITTED;
import static org.lockbench.clog.XidStatus.IN_PROGRESS;
import static org.lockbench.procarray.Xids.FIRST_NORMAL;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.backend.Event;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Variant;
import org.lockbench.lwlock.AtomicLWLock;
import org.lockbench.lwlock.LWLock;
import org.lockbench.lwlock.LockMode;
import org.lockbench.procarray.BatchedEnding;
import org.lockbench.procarray.PgxactArray;
import org.lockbench.procarray.ProcArray;
import org.lockbench.procarray.ProcArraySettings;
import org.lockbench.procarray.Xids;
import org.lockbench.shmem.SharedMemory;

class ClogTest {
  private static final Catalog CATALOG = Catalog.load();
  private static final int BACKENDS = 3;
  private static final int MAX_SUBXIDS = 7;

  enum Action {
    WRITE,
    WRITE_TWICE,
    ROLL_BACK_SAVEPOINT,
    COMMIT,
    ABORT,
    READ,
    TRUNCATE
  }

  record Step(int slot, Action action, int distance) {}

  static Stream<String> variants() {
    return CATALOG.variants(CLOG).stream().map(Variant::name);
  }

  @Provide
  Arbitrary<List<Step>> steps() {
    return Combinators.combine(
            Arbitraries.integers().between(0, BACKENDS - 1),
            Arbitraries.of(Action.class),
            Arbitraries.integers().between(1, 60))
        .as(Step::new)
        .list()
        .ofMinSize(100)
        .ofMaxSize(250);
  }

  @Provide
  Arbitrary<Integer> pageSizes() {
    return Arbitraries.of(1, 4, 32);
  }

  @Property(seed = "1", tries = 60)
  void statusesMatchAMapAcrossEvictions(
      @ForAll("steps") List<Step> steps, @ForAll("pageSizes") int xidsPerPage) {
    for (String variant : variants().toList()) {
      Model model = new Model(variant, new ClogSettings(4, 2, xidsPerPage, 512, 0));
      steps.forEach(model::apply);
      model.check();
    }
  }

  @ParameterizedTest
  @CsvSource({"0,1", "5,1", "6,0"})
  void aCommitJoinsAGroupWithUpToFiveSubxids(int subxids, int groups) {
    Model model = new Model("group-update", new ClogSettings(4, 2, 16, 8, 0));
    model.repeat(Action.WRITE, 1 + subxids);
    model.repeat(Action.COMMIT, 1);

    assertThat(model.backend.total(Event.GROUPS)).isEqualTo(groups);
    model.check();
  }

  @Test
  void neitherASavepointNorACommitAcrossPagesJoinsAGroup() {
    Model model = new Model("group-update", new ClogSettings(4, 2, 4, 8, 0));
    model.repeat(Action.WRITE, 3);
    model.repeat(Action.ROLL_BACK_SAVEPOINT, 1);
    model.repeat(Action.COMMIT, 1);

    assertThat(model.backend.total(Event.GROUPS)).isZero();
    model.check();
  }

  @Test
  void theLeastRecentlyUsedPageGoesButNeverTheNewest() {
    Model model = new Model("control-lock", new ClogSettings(3, 3, 4, 8, 0));
    model.clog.reset(20);
    // Pages 2, 3 and 4 are in. Page 0 replaces 3, and then 3 replaces 0, although 4 is older.
    for (int page : new int[] {2, 0, 2, 3, 4, 2}) {
      assertThat(model.clog.status(model.backend, 4 * page)).isEqualTo(COMMITTED);
    }

    assertThat(model.backend.total(Event.PAGE_READS)).isEqualTo(2);
    assertThat(model.backend.total(Event.PAGE_WRITES)).isZero();
  }

  @ParameterizedTest
  @MethodSource("variants")
  void truncationLetsASmallDiskServeForEver(String variant) {
    Model model = new Model(variant, new ClogSettings(4, 2, 4, 8, 0));
    for (int transaction = 0; transaction < 200; transaction++) {
      model.repeat(Action.WRITE, 1);
      model.repeat(transaction % 3 == 0 ? Action.ABORT : Action.COMMIT, 1);
      model.apply(new Step(0, Action.TRUNCATE, 22));
      model.apply(new Step(0, Action.READ, 22));
    }

    assertThatThrownBy(() -> model.clog.status(model.backend, 3)).hasMessageContaining("truncated");
    assertThatThrownBy(() -> model.clog.setStatus(model.backend, 999, Xids.EMPTY, ABORTED))
        .hasMessageContaining("never created");
    model.check();
  }

  @Test
  void aFullDiskIsAClearErrorThatLeavesTheLocksFree() {
    Model model = new Model("banks", new ClogSettings(4, 2, 4, 1, 0));
    model.repeat(Action.WRITE, 1);

    assertThatThrownBy(() -> model.repeat(Action.WRITE, 1)).hasMessageContaining("disk is full");
    model.repeat(Action.COMMIT, 1);
    model.check();
    model.procArray.checkAtRest();
  }

  @Test
  void theCheckNoticesAWrongStatus() {
    Model model = new Model("control-lock", new ClogSettings(4, 2, 4, 8, 0));
    model.repeat(Action.WRITE, 1);
    model.clog.setStatus(model.backend, FIRST_NORMAL, Xids.EMPTY, ABORTED);

    assertThatThrownBy(model::check).hasMessageContaining("C1 is broken: xid 3 is ABORTED");
  }

  /** Looks busy to a conditional acquire, so that every eligible write goes through a group. */
  private record BusyLock(LWLock lock) implements LWLock {
    @Override
    public void acquire(Backend backend, LockMode mode) {
      lock.acquire(backend, mode);
    }

    @Override
    public boolean tryAcquire(Backend backend, LockMode mode) {
      return false;
    }

    @Override
    public void release(Backend backend, LockMode mode) {
      lock.release(backend, mode);
    }

    @Override
    public void checkAtRest() {
      lock.checkAtRest();
    }
  }

  /** Runs each step on a real CLOG and on a map, and compares them. */
  private static final class Model {
    private final SharedMemory memory = SharedMemory.compact();
    private final Backends backends = new Backends(memory, BACKENDS, 1);
    private final Backend backend = backends.get(0);
    private final Map<Integer, XidStatus> statuses = new HashMap<>();
    private final ProcArray procArray;
    private final Clog clog;
    private int oldestKept = FIRST_NORMAL;

    Model(String variant, ClogSettings settings) {
      procArray =
          new ProcArray(
              memory,
              new ProcArraySettings(BACKENDS, 0, MAX_SUBXIDS, 12),
              PgxactArray.packed(false),
              BatchedEnding::new,
              AtomicLWLock::new);
      LWLock.Factory busy = address -> new BusyLock(new AtomicLWLock(address));
      clog =
          CATALOG
              .variant(CLOG, variant)
              .factory()
              .create(memory, settings, busy, procArray.running());
    }

    void repeat(Action action, int times) {
      for (int time = 0; time < times; time++) {
        apply(new Step(0, action, 1));
      }
    }

    void apply(Step step) {
      Backend actor = backends.get(step.slot());
      switch (step.action()) {
        case WRITE -> write(actor);
        case WRITE_TWICE -> {
          write(actor);
          write(actor);
        }
        case ROLL_BACK_SAVEPOINT -> rollBack(actor);
        case COMMIT -> end(actor, COMMITTED);
        case ABORT -> end(actor, ABORTED);
        case READ -> {
          int xid = procArray.nextXid() - step.distance();
          if (xid >= oldestKept) {
            assertThat(clog.status(actor, xid)).as("xid %d", xid).isEqualTo(statuses.get(xid));
          }
        }
        case TRUNCATE -> {
          int oldest = procArray.oldestXmin(actor) - step.distance();
          clog.truncate(actor, oldest);
          oldestKept = Math.max(oldestKept, oldest);
        }
      }
    }

    private void write(Backend actor) {
      if (!procArray.hasXid(actor)) {
        statuses.put(procArray.assignXid(actor, clog), IN_PROGRESS);
      } else if (subxids(actor).count() < MAX_SUBXIDS) {
        statuses.put(procArray.assignSubxid(actor, clog), IN_PROGRESS);
      }
    }

    private void rollBack(Backend actor) {
      if (subxids(actor).count() > 0) {
        int subxid = procArray.newestSubxid(actor);
        clog.setStatus(actor, subxid, Xids.EMPTY, ABORTED);
        procArray.abortSubxid(actor);
        statuses.put(subxid, ABORTED);
      }
    }

    private void end(Backend actor, XidStatus status) {
      if (procArray.hasXid(actor)) {
        int xid = procArray.running().xid(actor.slot());
        clog.setStatus(actor, xid, subxids(actor), status);
        statuses.put(xid, status);
        for (int index = 0; index < subxids(actor).count(); index++) {
          statuses.put(subxids(actor).get(index), status);
        }
      }
      procArray.endTransaction(actor);
    }

    private Xids subxids(Backend actor) {
      return procArray.running().subxids(actor.slot());
    }

    void check() {
      clog.checkAtRest();
      backends.checkAtRest();
      clog.checkStatuses(FIRST_NORMAL, procArray.nextXid(), statuses::get);
    }
  }
}
