package org.lockbench.wal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lockbench.wal.Positions.pack;
import static org.lockbench.wal.Positions.unpack;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.lockbench.lwlock.LockVariable;

class PositionsTest {
  private static final int UNITS_IN_8_GB = 1 << 30;

  @Property(seed = "1", tries = 300)
  void aPositionWithin8GbComesBackWhole(
      @ForAll @LongRange(min = UNITS_IN_8_GB, max = 1L << 50) long units,
      @ForAll @IntRange(min = -UNITS_IN_8_GB, max = UNITS_IN_8_GB - 1) int distance) {
    long position = (units + distance) * 8;
    assertThat(unpack(pack(position), units * 8)).isEqualTo(position);
    assertThat(pack(position)).isNotIn(LockVariable.UNKNOWN, LockVariable.FREE);
  }

  @Property(seed = "1", tries = 300)
  void aStalledReaderNeverSeesTooMuchProgress(
      @ForAll @LongRange(max = 1L << 50) long units,
      @ForAll @LongRange(max = 1L << 40) long ahead) {
    long position = (units + ahead) * 8;
    assertThat(unpack(pack(position), units * 8)).isLessThanOrEqualTo(position);
    assertThat(Positions.unpackAfter(pack(position), units * 8)).isBetween(units * 8, position);
  }
}
