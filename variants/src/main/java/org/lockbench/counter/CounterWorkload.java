package org.lockbench.counter;

import static org.lockbench.counter.CounterSubject.COUNTER;
import static org.lockbench.spinlock.SpinlockSubject.SPINLOCK;

import java.util.List;
import org.lockbench.backend.Backend;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Setup;
import org.lockbench.catalog.Workload;

/** Every backend increments or sums the same counter. */
final class CounterWorkload implements Workload {
  private static final Setting<Integer> READ_PERCENT =
      Setting.percent("readPercent", 0, "Share of operations that sum instead of incrementing");

  static final List<Setting<?>> SETTINGS =
      List.of(READ_PERCENT, Setting.variantOf(SPINLOCK, "ttas"));

  private final Counter counter;
  private final CountAudit audit;
  private final int readPercent;

  CounterWorkload(Setup setup) {
    readPercent = setup.get(READ_PERCENT);
    counter =
        setup
            .variant(COUNTER)
            .create(
                setup.memory(),
                setup.threads(),
                () -> setup.variant(SPINLOCK).create(setup.memory()));
    audit = new CountAudit(setup.backends());
  }

  @Override
  public int operate(Backend backend) {
    if (backend.chance(readPercent)) {
      int sum = counter.sum(backend);
      audit.summed(backend, sum);
      return sum;
    }
    counter.increment(backend);
    audit.incremented(backend, 1);
    return 0;
  }

  @Override
  public void check(long operations) {
    audit.check(counter, operations);
  }
}
