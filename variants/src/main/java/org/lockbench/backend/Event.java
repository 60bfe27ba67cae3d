package org.lockbench.backend;

/** What a backend counts. The benchmarks report each of them per operation. */
public enum Event {
  /** A compare-and-swap lost to another backend. */
  CAS_RETRIES,
  /** One pause of a spin loop. */
  SPINS,
  /** A spin loop gave up the CPU for a set time. */
  SLEEPS,
  /** A wait on the semaphore blocked. */
  PARKS,
  /** A leader served a group. */
  GROUPS,
  /** A request was served in a group, the leader's own included. */
  GROUP_MEMBERS,
  /** A hash element came from a freelist other than its own. */
  BORROWS,
  /** A page was read from the simulated disk. */
  PAGE_READS,
  /** A page was written to the simulated disk. */
  PAGE_WRITES,
  /** The clock hand advanced by one buffer. */
  SWEEP_STEPS,
  /** A backend looked at one waiter while searching an LWLock's queue for itself. */
  QUEUE_STEPS,
  /** A page of WAL, or a part of one, was written to the simulated disk. */
  WAL_WRITES,
  /** The WAL was synced to the simulated disk. */
  SYNCS,
  /** WALWriteLock was acquired. */
  WRITE_LOCKS,
  /** A weak relation lock was granted in a fast-path slot. */
  FAST_GRANTS,
  /** A weak relation lock went to the shared table for want of a free slot. */
  SLOT_OVERFLOWS,
  /** A strong locker moved one slot's holds to the shared table. */
  TRANSFERS,
  /** An optimistic read was thrown away, because a write overlapped it. */
  READ_RETRIES
}
