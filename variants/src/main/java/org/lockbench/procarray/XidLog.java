package org.lockbench.procarray;

import org.lockbench.backend.Backend;

/** Whatever must make room for an xid before it is handed out: in PostgreSQL, the CLOG. */
public interface XidLog {
  /** For measuring ProcArray by itself. */
  XidLog NO_LOG = (backend, xid) -> {};

  /** Called for each xid in turn, under XidGenLock. If it throws, the xid stays unassigned. */
  void extend(Backend backend, int xid);
}
