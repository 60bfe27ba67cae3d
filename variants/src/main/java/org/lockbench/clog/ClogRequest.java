package org.lockbench.clog;

import org.lockbench.group.GroupMember;
import org.lockbench.shmem.Address;
import org.lockbench.shmem.Struct;

/** A status that a backend asks its leader to set. The CAS that joins the group publishes it. */
final class ClogRequest extends GroupMember {
  static final Struct STRUCT = LINK.extend("clogGroup");
  private static final int XID = STRUCT.field("clogGroupMemberXid");
  private static final int STATUS = STRUCT.field("clogGroupMemberXidStatus");
  private static final int PAGE = STRUCT.field("clogGroupMemberPage");

  ClogRequest(Address address) {
    super(address);
  }

  void fill(int xid, XidStatus status, int page) {
    setPlain(XID, xid);
    setPlain(STATUS, status.bits);
    setOpaque(PAGE, page);
  }

  int xid() {
    return getPlain(XID);
  }

  XidStatus status() {
    return XidStatus.of(getPlain(STATUS));
  }

  /** Opaque: a newcomer may read it while its owner is already filling in the next request. */
  int page() {
    return getOpaque(PAGE);
  }
}
