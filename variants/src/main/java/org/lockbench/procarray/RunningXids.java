package org.lockbench.procarray;

/** What each backend advertises. Ask only about yourself, or a backend that waits for you. */
public interface RunningXids {
  /** How many backends can run transactions. */
  int backends();

  /** The top-level xid, or {@link Xids#INVALID}. */
  int xid(int slot);

  /** A live view of the subxids cached in PGPROC. */
  Xids subxids(int slot);
}
