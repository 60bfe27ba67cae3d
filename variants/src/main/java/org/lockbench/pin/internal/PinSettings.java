package org.lockbench.pin.internal;

import static org.lockbench.lwlock.LwlockSubject.LWLOCK;

import java.util.List;
import java.util.stream.Stream;
import org.lockbench.catalog.Setting;
import org.lockbench.workload.internal.Access;

/** The settings of the workload that {@code pin} and {@code descriptor} share. */
public final class PinSettings {
  public static final Setting<Integer> WRITE_PERCENT =
      Setting.percent("writePercent", 0, "Share of visits that update the page and mark it dirty");
  public static final Setting<Integer> HEADER_LOCK_PERCENT =
      Setting.percent("headerLockPercent", 5, "Share of visits that also lock the header");
  public static final Setting<Integer> BUFFERS =
      Setting.integer("buffers", 1024, 1, Access.MAX_RECORDS, "Buffers in the pool");

  private PinSettings() {}

  public static List<Setting<?>> with(Access.Pattern pattern, Setting<?>... own) {
    Stream<Setting<?>> shared =
        Stream.of(
            Setting.HOLD_TIME,
            WRITE_PERCENT,
            HEADER_LOCK_PERCENT,
            Access.PATTERN.withDefault(pattern),
            BUFFERS,
            Setting.variantOf(LWLOCK, "atomic"));
    return Stream.concat(shared, Stream.of(own)).toList();
  }
}
