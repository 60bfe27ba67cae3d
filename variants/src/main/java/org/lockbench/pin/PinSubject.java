package org.lockbench.pin;

import static org.lockbench.catalog.Trait.AT_MOST_511_THREADS;
import static org.lockbench.catalog.Trait.NEVER_SLEEPS;
import static org.lockbench.catalog.Trait.RECONSTRUCTION;

import java.util.List;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Setup;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.SubjectDefinition;
import org.lockbench.catalog.Variant;
import org.lockbench.catalog.Workload;
import org.lockbench.catalog.internal.Patch;

/** Is a CAS a better way to pin a hot buffer than the header's spinlock? */
public final class PinSubject implements SubjectDefinition<PinProtocol>, Patch.OnTour {
  public static final Subject<PinProtocol> PIN = Subject.of(new PinSubject());

  @Override
  public String name() {
    return "pin";
  }

  @Override
  public String description() {
    return "Pinning a buffer: no pin or flag is lost, and the cleanup waiter wakes";
  }

  @Override
  public String before() {
    return "spinlock";
  }

  @Override
  public String after() {
    return "cas-backoff";
  }

  @Override
  public Patch patch() {
    return new Patch(
        4,
        "pins a buffer with a compare-and-swap instead of its spinlock",
        /* formsGroups= */ false);
  }

  @Override
  public List<Variant<PinProtocol>> variants() {
    return List.of(
        new Variant<>(
            "spinlock", "Every change takes the header's spinlock", "9.5", new SpinlockPin()),
        new Variant<>(
            "cas-backoff",
            "CAS loops, with a spin delay while the header is locked",
            "9.6, 48354581",
            new CasBackoffPin()),
        new Variant<>(
            "cas",
            "CAS loops with no delay",
            "48354581 without its spin delay",
            new CasPin(),
            NEVER_SLEEPS),
        new Variant<>(
            "cas-retry-backoff",
            "Also delays after a lost CAS",
            "the pin thread's backoff.patch",
            new CasRetryBackoffPin(),
            RECONSTRUCTION),
        new Variant<>(
            "fetch-add",
            "An unpin is one subtraction, even while the header is locked",
            "version 19 development",
            new FetchAddPin()),
        new Variant<>(
            "merged-lock",
            "The content lock is in the state too, and one subtraction unlocks and unpins",
            "19, fcb9c977 and f39cb8c0",
            new MergedLockPin(),
            AT_MOST_511_THREADS));
  }

  @Override
  public List<Setting<?>> settings() {
    return PinWorkload.SETTINGS;
  }

  @Override
  public Workload workload(Setup setup) {
    return PinWorkload.orControl(setup);
  }
}
