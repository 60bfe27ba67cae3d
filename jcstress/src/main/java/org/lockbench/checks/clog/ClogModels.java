package org.lockbench.checks.clog;

import static org.lockbench.checks.clog.TinyClog.xidAt;
import static org.lockbench.clog.XidStatus.ABORTED;
import static org.lockbench.clog.XidStatus.COMMITTED;
import static org.lockbench.clog.XidStatus.IN_PROGRESS;
import static org.lockbench.clog.XidStatus.SUB_COMMITTED;
import static org.lockbench.lwlock.LwlockSubject.LWLOCK;
import static org.lockbench.shmem.InvariantViolation.require;

import org.lockbench.backend.Backend;
import org.lockbench.checks.Model;
import org.lockbench.checks.UnderTest;
import org.lockbench.checks.group.BusyLock;
import org.lockbench.checks.internal.WatchedLock;
import org.lockbench.clog.XidStatus;
import org.lockbench.lwlock.LWLock;

/** Model checks of the CLOG's writers, its page cache and its groups. */
final class ClogModels {
  private ClogModels() {}

  /** One buffer for all the old pages: a page is written, saved and read back all at once. */
  static final class Eviction extends Model {
    /** Far more than a few I/Os need, and far fewer than polling takes. */
    private static final int MAX_ACQUIRES = 100;

    private int acquires;
    private final TinyClog clog =
        new TinyClog(
            memory,
            backends,
            1,
            3,
            WatchedLock.over(UnderTest.factory(LWLOCK), mode -> acquires++));

    Eviction() {
      clog.write(backend(0), xidAt(1, 0), COMMITTED);
    }

    @Override
    protected void first(Backend backend) {
      clog.write(backend, xidAt(1, 1), COMMITTED);
    }

    @Override
    protected void second(Backend backend) {
      clog.write(backend, xidAt(0, 3), ABORTED);
    }

    @Override
    protected void third(Backend backend) {
      clog.addPage(backend);
      clog.verify(backend, xidAt(1, 0));
    }

    @Override
    protected void check() {
      clog.checkAtRest();
      require("C6", acquires <= MAX_ACQUIRES, "a backend polled for the end of an I/O");
    }
  }

  /** A dirty page is being saved when it is truncated, and a new one takes its place on disk. */
  static final class Truncation extends Model {
    private final TinyClog clog = TinyClog.inTwoBuffers(memory, backends, TinyClog.DISK_PAGES);

    Truncation() {
      clog.write(backend(0), xidAt(0, 3), COMMITTED);
    }

    @Override
    protected void first(Backend backend) {
      clog.truncate(backend, xidAt(1, 0));
      clog.addPage(backend);
    }

    @Override
    protected void second(Backend backend) {
      clog.write(backend, xidAt(1, 0), ABORTED);
    }

    @Override
    protected void third(Backend backend) {
      clog.verify(backend, xidAt(2, 0));
    }

    @Override
    protected void check() {
      clog.checkAtRest();
    }
  }

  /** Two truncations drop a page that nobody would evict, beside a reader of the newest. */
  static final class TwoTruncations extends Model {
    private final TinyClog clog = TinyClog.inTwoBuffers(memory, backends, TinyClog.DISK_PAGES);

    TwoTruncations() {
      clog.write(backend(0), xidAt(0, 3), COMMITTED);
    }

    @Override
    protected void first(Backend backend) {
      clog.truncate(backend, xidAt(1, 0));
    }

    @Override
    protected void second(Backend backend) {
      clog.truncate(backend, xidAt(2, 0));
    }

    @Override
    protected void third(Backend backend) {
      clog.verify(backend, xidAt(TinyClog.DISK_PAGES - 1, 0));
    }

    /** The disk has room for two pages only if the later cutoff held. */
    @Override
    protected void check() {
      clog.addPage(backend(0));
      clog.addPage(backend(0));
      clog.checkAtRest();
    }
  }

  /** A commit with a subxid in its own word and one further off, between two readers. */
  static final class Tree extends Model {
    private static final int TOP = 6;
    private static final int NEAR = 7;
    private static final int FAR = 16;

    private final TinyClog clog;

    private Tree(int xidsPerPage, int pages, LWLock.Factory lwlocks) {
      clog = new TinyClog(memory, backends, 1, pages, xidsPerPage, lwlocks);
      clog.begin(backend(0), TOP, NEAR, FAR);
    }

    static Tree onTwoPages() {
      return new Tree(FAR, 2, UnderTest.factory(LWLOCK));
    }

    /** No lock need change hands between the two words, and a group may do the writing. */
    static Tree onOnePage() {
      return new Tree(2 * FAR, 1, BusyLock.over(UnderTest.factory(LWLOCK)));
    }

    @Override
    protected void first(Backend backend) {
      clog.end(backend, COMMITTED);
    }

    @Override
    protected void second(Backend backend) {
      readAround(backend, NEAR);
    }

    @Override
    protected void third(Backend backend) {
      readAround(backend, FAR);
    }

    /** Sub-committed is legal before and after the top xid commits, and is never the last word. */
    private void readAround(Backend backend, int subxid) {
      XidStatus before = clog.status(backend, subxid);
      XidStatus top = clog.status(backend, TOP);
      XidStatus after = clog.status(backend, subxid);
      require("C1", top == IN_PROGRESS || top == COMMITTED, "the top xid has a foreign status");
      require("C1", progress(before) <= progress(after), "a subxid's status went back");
      require("C3", before != COMMITTED || top == COMMITTED, "a subxid committed before its top");
      require("C3", top != COMMITTED || after != IN_PROGRESS, "a commit left out a subxid");
    }

    private static int progress(XidStatus status) {
      require("C1", status != ABORTED, "a subxid that commits reads as aborted");
      return status == IN_PROGRESS ? 0 : status == SUB_COMMITTED ? 1 : 2;
    }

    @Override
    protected void check() {
      clog.checkAtRest();
    }
  }

  /** Three writers of one word and stray posts. One rolls back a savepoint, and keeps another. */
  static final class Group extends Model {
    private static final int KEPT = xidAt(1, 4);

    private final TinyClog clog = TinyClog.busy(memory, backends);

    Group() {
      clog.begin(backend(0), xidAt(1, 0), xidAt(1, 1));
      clog.begin(backend(1), xidAt(1, 2));
      clog.begin(backend(2), xidAt(1, 3), KEPT, xidAt(1, 5));
      strayPost(0);
    }

    @Override
    protected void first(Backend backend) {
      clog.end(backend, COMMITTED);
      clog.verify(backend, xidAt(1, 1));
    }

    @Override
    protected void second(Backend backend) {
      strayPost(2);
      clog.end(backend, ABORTED);
    }

    @Override
    protected void third(Backend backend) {
      clog.rollBack(backend);
      clog.verify(backend, KEPT);
      clog.end(backend, COMMITTED);
    }

    @Override
    protected void check() {
      clog.checkAtRest();
    }
  }

  /**
   * Writers move on to the next page. So a newcomer can lose its CAS to a head with another page,
   * or win it against a head that has changed pages since the comparison.
   */
  static final class MixedPages extends Model {
    private final TinyClog clog = TinyClog.busy(memory, backends);

    @Override
    protected void first(Backend backend) {
      clog.write(backend, xidAt(0, 3), COMMITTED);
      clog.write(backend, xidAt(1, 0), ABORTED);
    }

    @Override
    protected void second(Backend backend) {
      clog.write(backend, xidAt(0, 4), COMMITTED);
      clog.write(backend, xidAt(1, 1), ABORTED);
    }

    @Override
    protected void third(Backend backend) {
      clog.write(backend, xidAt(0, 5), COMMITTED);
    }

    @Override
    protected void check() {
      clog.checkAtRest();
    }
  }
}
