package org.lockbench.checks.wal;

import static org.lockbench.shmem.InvariantViolation.require;
import static org.lockbench.wal.FlushSubject.FLUSH;

import org.lockbench.backend.Backend;
import org.lockbench.checks.UnderTest;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.wal.CommitDelay;
import org.lockbench.wal.WalFlush;

/** The flush under test, over a tiny log. A variant that can delay always does. */
final class TinyFlush {
  private static final CommitDelay ALWAYS = new CommitDelay(1, backend -> true);

  final TinyWal log;
  private final WalFlush flush;

  TinyFlush(SharedMemory memory, int backends) {
    log = new TinyWal(memory, backends);
    flush = UnderTest.factory(FLUSH).create(memory, log.wal, ALWAYS);
  }

  /** Returns whether the disk had the record when the flush returned. */
  boolean commit(Backend backend) {
    return flush(backend, log.insert(backend, TinyWal.SHORT));
  }

  boolean flush(Backend backend, int end) {
    flush.flush(backend, log.start + end);
    return log.writer.isDurable(log.start + end);
  }

  /** Holds all that the backend believes to be flushed against the disk and the Write position. */
  void checkKnowledge(Backend backend) {
    long flushed = log.start;
    while (log.writer.knowsFlushed(backend, flushed + Long.BYTES)) {
      flushed += Long.BYTES;
    }
    require("F2", log.writer.isDurable(flushed), "the Flush position passed what was synced");
    require(
        "W5",
        flushed == log.start || log.writer.knowsWritten(backend, flushed),
        "a backend saw Flush ahead of Write");
  }
}
