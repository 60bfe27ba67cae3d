package org.lockbench.procarray;

import static org.lockbench.shmem.InvariantViolation.require;

import org.lockbench.backend.PrivateInts;

/** One backend's view of which xids are running. Its next snapshot overwrites it. */
public final class Snapshot {
  private static final int XMIN = 0;
  private static final int XMAX = 1;
  private static final int COMPLETION_COUNT = 2;
  private static final int HORIZON = 3;
  private static final int XMIN_AT_HORIZON = 4;
  private static final int FIELDS = 5;

  private final PrivateInts fields = new PrivateInts(FIELDS);
  private final XidList xip;
  private final XidList subxip;

  Snapshot(ProcArraySettings settings) {
    xip = new XidList(settings.backends());
    subxip = new XidList(settings.backends() * settings.maxSubxids());
  }

  /** Every xid below this has finished. */
  public int xmin() {
    return fields.get(XMIN);
  }

  /** Every xid from this on counts as running. */
  public int xmax() {
    return fields.get(XMAX);
  }

  /** The other backends' top-level xids below xmax. */
  public Xids xip() {
    return xip;
  }

  /** {@code XidInMVCCSnapshot}. It has no answer for the owner's own xids. */
  public boolean isRunning(int xid) {
    return xid >= xmin() && (xid >= xmax() || subxip.contains(xid) || xip.contains(xid));
  }

  /** The newest horizon that the owner knows: no snapshot needs a deletion older than this. */
  public int horizon() {
    return fields.get(HORIZON);
  }

  /** Checks X2, and X5 against this snapshot. */
  public void check() {
    require("X2", xmin() <= xmax(), "a snapshot's xmin exceeds its xmax");
    require("X5", horizon() <= xmin(), "a snapshot's horizon exceeds its xmin");
    for (int index = 0; index < xip.count(); index++) {
      int xid = xip.get(index);
      require("X2", xmin() <= xid && xid < xmax(), "a listed xid lies outside xmin to xmax");
    }
  }

  // The rest is for the Pgxact that builds the snapshot.

  /** Empties the lists. */
  public void begin() {
    xip.clear();
    subxip.clear();
  }

  /** Lists another backend's transaction. */
  public void addXid(int xid) {
    xip.add(xid);
  }

  public void addSubxid(int subxid) {
    subxip.add(subxid);
  }

  public void setBounds(int xmin, int xmax) {
    fields.set(XMIN, xmin);
    fields.set(XMAX, xmax);
  }

  /** Records a horizon that was computed no earlier than this snapshot's bounds. */
  public void setHorizon(int horizon) {
    fields.set(HORIZON, horizon);
    fields.set(XMIN_AT_HORIZON, xmin());
  }

  /** The completion count when the snapshot was built, or 0 if it was not recorded. */
  public int completionCount() {
    return fields.get(COMPLETION_COUNT);
  }

  public void setCompletionCount(int count) {
    fields.set(COMPLETION_COUNT, count);
  }

  /** {@code GlobalVisTestShouldUpdate}: has xmin moved since the horizon was computed? */
  boolean horizonIsStale() {
    return fields.get(XMIN_AT_HORIZON) != xmin();
  }

  void forget() {
    begin();
    for (int field = 0; field < FIELDS; field++) {
      fields.set(field, 0);
    }
  }
}
