package org.lockbench.checks.pin;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import org.lockbench.checks.Fixture;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.II_Result;

/** Two backends pin a page, update it, and give up lock and pin together. */
@JCStressTest
@State
@Outcome(
    id = {"1, 2", "2, 1"},
    expect = ACCEPTABLE,
    desc = "One updated after the other")
@Outcome(expect = FORBIDDEN, desc = "P6: both held the content lock at once")
public class ContentLockStress extends Fixture {
  private final LockedPage page = new LockedPage(memory, backends);

  public ContentLockStress() {
    super(2);
  }

  @Actor
  public void firstUpdater(II_Result result) {
    result.r1 = page.update(backend(0));
  }

  @Actor
  public void secondUpdater(II_Result result) {
    result.r2 = page.update(backend(1));
  }

  @Arbiter
  public void atRest() {
    page.checkAtRest(2, 0);
    checkBackendsAtRest();
  }
}
