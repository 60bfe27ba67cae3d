package org.lockbench.profile;

import java.util.List;
import java.util.regex.Pattern;

/** What a thread was doing when it was sampled. */
enum Activity {
  SPINNING,
  PARKED,
  WORKING;

  /** Asleep, or on the way into or out of sleep: on a semaphore, a timer or a monitor. */
  private static final Pattern PARKS =
      Pattern.compile(
          ".*\\.LockSupport\\.park.*|.*\\.Unsafe\\.park|java\\.lang\\.Thread\\.sleep.*"
              + "|java\\.lang\\.Object\\.wait.*|(os::)?PlatformEvent::park.*");

  /**
   * Waiting on the CPU: our spin loops, the JDK's hint, and HotSpot's own for monitors. A
   * spinlock's loop counts by what it calls, since the JIT files some of the fast path's
   * instructions under the inlined loop itself.
   */
  private static final Pattern SPINS =
      Pattern.compile(
          "org\\.lockbench\\.backend\\.SpinDelay\\.perform"
              + "|org\\.lockbench\\..*\\.(tasSpin|waitHeaderUnlocked|spin)"
              + "|java\\.lang\\.Thread\\.(onSpinWait|yield.*)"
              + "|ObjectMonitor::(TrySpin|try_spin).*|SpinPause");

  /** A spin loop that has gone to sleep is parked. */
  static Activity of(List<String> frames) {
    if (frames.stream().anyMatch(PARKS.asMatchPredicate())) {
      return PARKED;
    }
    return frames.stream().anyMatch(SPINS.asMatchPredicate()) ? SPINNING : WORKING;
  }
}
