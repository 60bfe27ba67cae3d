package org.lockbench.sinval;

import java.util.List;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Setup;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.SubjectDefinition;
import org.lockbench.catalog.Variant;
import org.lockbench.catalog.Workload;

/** What does a poll for invalidations cost when there are none? */
public final class SinvalSubject implements SubjectDefinition<InvalidationQueue.Factory> {
  public static final Subject<InvalidationQueue.Factory> SINVAL = Subject.of(new SinvalSubject());

  @Override
  public String name() {
    return "sinval";
  }

  @Override
  public String description() {
    return "Cache invalidation: each backend gets every message in order, or else a reset";
  }

  @Override
  public String before() {
    return "locked";
  }

  @Override
  public String after() {
    return "has-messages";
  }

  @Override
  public List<Variant<InvalidationQueue.Factory>> variants() {
    return List.of(
        new Variant<>(
            "locked", "Every poll takes an LWLock and a spinlock", "9.1", LockedQueue::new),
        new Variant<>(
            "has-messages",
            "Senders flag every backend, and an empty poll is one load",
            "9.2, b4fbe392",
            HasMessagesQueue::new));
  }

  @Override
  public List<Setting<?>> settings() {
    return SinvalWorkload.SETTINGS;
  }

  @Override
  public Workload workload(Setup setup) {
    return new SinvalWorkload(setup);
  }
}
