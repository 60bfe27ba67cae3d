package org.lockbench.checks.clog;

import static org.lockbench.clog.XidStatus.ABORTED;
import static org.lockbench.clog.XidStatus.COMMITTED;
import static org.lockbench.clog.XidStatus.IN_PROGRESS;

import java.util.HashSet;
import java.util.Set;
import org.jetbrains.lincheck.datastructures.IntGen;
import org.jetbrains.lincheck.datastructures.Operation;
import org.jetbrains.lincheck.datastructures.Param;
import org.jetbrains.lincheck.datastructures.ThreadIdGen;
import org.jetbrains.lincheck.datastructures.Validate;
import org.lockbench.checks.Fixture;
import org.lockbench.clog.XidStatus;

/** Two xids on each of two pages, which share one buffer, must behave as a map. */
@Param(name = "xid", gen = IntGen.class, conf = "6:9")
public final class Statuses extends Fixture {
  private final TinyClog clog = TinyClog.inTwoBuffers(memory, backends, 3);

  public Statuses() {
    super(5);
  }

  @Operation
  public void end(@Param(gen = ThreadIdGen.class) int slot, @Param(name = "xid") int xid) {
    clog.write(backend(slot), xid, outcome(xid));
  }

  @Operation
  public XidStatus status(@Param(gen = ThreadIdGen.class) int slot, @Param(name = "xid") int xid) {
    return clog.status(backend(slot), xid);
  }

  @Validate
  public void atRest() {
    clog.checkAtRest();
    checkBackendsAtRest();
  }

  /** Fixed, since a scenario may end an xid twice. */
  private static XidStatus outcome(int xid) {
    return xid % 2 == 0 ? COMMITTED : ABORTED;
  }

  /** The specification. */
  public static final class Sequential {
    private final Set<Integer> ended = new HashSet<>();

    public void end(int slot, int xid) {
      ended.add(xid);
    }

    public XidStatus status(int slot, int xid) {
      return ended.contains(xid) ? outcome(xid) : IN_PROGRESS;
    }
  }
}
