package org.lockbench.backend;

import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedMemory;

/**
 * One thread's identity and private state. All waiting goes through it. Other threads may use only
 * {@link #slot}, {@link #proc} and {@link #postSemaphore}, and the counts when it is at rest.
 */
public final class Backend {
  /** The slot of nobody, which ends a list. */
  public static final int NONE = -1;

  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  // Indexes into "own", which is padded at both ends so that it shares a line with nothing else.
  private static final int PAD = SharedMemory.PADDED_LINE / Long.BYTES;
  private static final int RANDOM = PAD;
  private static final int WORK = PAD + 1;
  private static final int OPERATIONS = PAD + 2;
  private static final int EVENTS = PAD + 3;
  private static final int LENGTH = EVENTS + Event.values().length + PAD;

  private final long[] own = new long[LENGTH];
  private final Backends peers;
  private final int slot;
  private final Proc proc;
  private final Waiter waiter;
  private final HeldLocks heldLocks = new HeldLocks();
  private final SpinDelay spinDelay;

  Backend(Backends peers, int slot, Address proc, Waiter waiter, long seed) {
    this.peers = peers;
    this.slot = slot;
    this.proc = new Proc(proc);
    this.waiter = waiter;
    spinDelay = new SpinDelay(this, waiter);
    own[RANDOM] = mix(mix(seed) + slot);
    own[WORK] = GOLDEN_RATIO;
  }

  /** From 0 to one less than the number of backends. */
  public int slot() {
    return slot;
  }

  public Backend peer(int peerSlot) {
    return peers.get(peerSlot);
  }

  /** The number of backends, this one included. */
  public int peerCount() {
    return peers.count();
  }

  public Proc proc() {
    return proc;
  }

  public HeldLocks heldLocks() {
    return heldLocks;
  }

  public SpinDelay spinDelay() {
    return spinDelay;
  }

  /** One turn of a spin loop that never sleeps. */
  public void spin() {
    count(Event.SPINS);
    waiter.pause();
  }

  /** A back-off of this many turns. */
  public void spin(int turns) {
    for (int turn = 0; turn < turns; turn++) {
      spin();
    }
  }

  /** {@code pg_usleep}: gives up the CPU for at least this long. */
  public void sleep(int micros) {
    waiter.sleep(micros);
  }

  /** Takes one permit from this backend's counting semaphore, blocking if there is none. */
  public void awaitSemaphore() {
    if (waiter.takePermit()) {
      count(Event.PARKS);
    }
  }

  public void postSemaphore() {
    waiter.postPermit();
  }

  /** Hands back permits that a wait took although they were meant for another wait. */
  public void repostAbsorbed(int absorbed) {
    for (int permit = 0; permit < absorbed; permit++) {
      postSemaphore();
    }
  }

  public int semaphorePermits() {
    return waiter.permits();
  }

  /** Keeps the CPU busy without touching shared memory. A unit takes about five cycles. */
  public void work(int units) {
    if (units > 0) {
      // Each step needs the one before, and the result is kept: the JIT can drop nothing.
      long value = own[WORK];
      for (int unit = 0; unit < units; unit++) {
        value *= GOLDEN_RATIO;
        value ^= value >>> 29;
      }
      own[WORK] = value;
    }
  }

  /** A seeded random number from 0 to {@code bound - 1}, the same on every JDK. */
  public int nextInt(int bound) {
    own[RANDOM] += GOLDEN_RATIO;
    return (int) (((mix(own[RANDOM]) >>> 32) * bound) >>> 32);
  }

  /** True in {@code percent} of a hundred calls. */
  public boolean chance(int percent) {
    return percent > 0 && (percent >= 100 || nextInt(100) < percent);
  }

  public void count(Event event) {
    count(event, 1);
  }

  @SuppressWarnings("EnumOrdinal") // An EnumMap would box, and could not be padded.
  public void count(Event event, int times) {
    own[EVENTS + event.ordinal()] += times;
  }

  @SuppressWarnings("EnumOrdinal")
  public long total(Event event) {
    return own[EVENTS + event.ordinal()];
  }

  public void countOperation() {
    own[OPERATIONS]++;
  }

  public long operations() {
    return own[OPERATIONS];
  }

  /** The SplitMix64 finaliser. */
  private static long mix(long value) {
    long mixed = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
    mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
    return mixed ^ (mixed >>> 31);
  }
}
