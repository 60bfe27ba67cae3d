package org.lockbench.buffer;

import static org.lockbench.descriptor.BufferState.CHECKPOINT_NEEDED;
import static org.lockbench.descriptor.BufferState.DIRTY;
import static org.lockbench.descriptor.BufferState.JUST_DIRTIED;
import static org.lockbench.descriptor.BufferState.ONE_USAGE;
import static org.lockbench.descriptor.BufferState.TAG_VALID;
import static org.lockbench.descriptor.BufferState.USAGE_MASK;
import static org.lockbench.descriptor.BufferState.VALID;
import static org.lockbench.descriptor.BufferState.has;
import static org.lockbench.descriptor.BufferState.refcount;

import org.lockbench.backend.Backend;
import org.lockbench.pin.BufferHeaders;
import org.lockbench.pin.UsageRule;

/** What every mapping does to a buffer's header. */
final class HeaderRules {
  private static final int OLD_PAGE =
      TAG_VALID | VALID | DIRTY | JUST_DIRTIED | CHECKPOINT_NEEDED | USAGE_MASK;

  private HeaderRules() {}

  /** Whether nobody else has pinned or dirtied a victim since it was chosen (M1, M3). */
  static boolean isStillEvictable(int locked) {
    return refcount(locked) == 1 && !has(locked, DIRTY);
  }

  static int withoutPage(int locked) {
    return locked & ~OLD_PAGE;
  }

  static int withUnreadPage(int locked) {
    return withoutPage(locked) | TAG_VALID | ONE_USAGE;
  }

  /**
   * Pins a buffer that was found without a lock, if it holds the page. A buffer that was {@code
   * VALID} when pinned has a published tag, which nobody can change until the pin goes (P3, P4).
   */
  static boolean pinIfItHolds(BufferHeaders headers, Backend backend, int buffer, long tag) {
    boolean valid = headers.pin(backend, buffer, UsageRule.NORMAL);
    if (valid && headers.descriptor(buffer).tag() == tag) {
      return true;
    }
    headers.unpin(backend, buffer);
    return false;
  }
}
