package org.lockbench.checks.sinval;

import static org.lockbench.sinval.SinvalSubject.SINVAL;

import java.util.List;
import org.lockbench.checks.Check;
import org.lockbench.checks.SeededBug;
import org.lockbench.checks.Suite;
import org.lockbench.checks.SuiteDefinition;

/** The suite of the {@code sinval} subject. */
public final class SinvalChecks implements SuiteDefinition {
  private static final String QUEUE = "sinval/LockedQueue.java";
  private static final String HEADER = "sinval/QueueHeader.java";

  @Override
  public Suite suite() {
    return new Suite(
        SINVAL,
        List.of(
            Check.stress("publication", "I1, I2, I4", SinvalStress.Publication.class),
            Check.stress("full-ring", "I1, I2, I3", SinvalStress.Overflow.class),
            Check.stress("two-senders", "I1, I2, I3", SinvalStress.TwoSenders.class),
            Check.model("broadcast", "I1, I2, I3, I4, B2", SinvalModels.Broadcast::new)
                .schedules(400),
            Check.model("last-message", "I1, I2, I4", SinvalModels.LastMessage::new),
            Check.script("catch-up", "I1, I5", CatchUp::checkSignals),
            Check.script("idle-poll", "I6", CatchUp::checkIdlePoll).only("has-messages"),
            Check.model("passed-signal", "I1, I2, I3, I4", SinvalModels.PassedSignal::new)
                .schedules(200),
            Check.model("two-signals", "I1, I3, I4", SinvalModels.TwoSignals::new).schedules(200),
            Check.model("overflow", "I1, I2, I3, I4, B2", SinvalModels.Overflow::new)
                .schedules(500)),
        List.of(
            new SeededBug("no-recheck-after-cleanup", "locked", "overflow")
                .real("fixed by dc02a481")
                .edit(QUEUE, "while (needsCleanup(chunk))", "if (needsCleanup(chunk))"),
            new SeededBug("no-barrier-around-max", "locked", "broadcast")
                .real("fixed by dab421d2")
                .edit(
                    HEADER,
                    "msgnumLock.acquire(sender); setPlain(MAX, max); msgnumLock.release();",
                    "setPlain(MAX, max);")
                .edit(
                    HEADER,
                    "msgnumLock.acquire(receiver); int max = max(); msgnumLock.release();",
                    "int max = max();"),
            // The order in which weak hardware could show the stores without that barrier.
            new SeededBug("max-before-messages", "locked", "last-message")
                .edit(QUEUE, "header.publishMax(backend, max + chunk);", "")
                .edit(
                    QUEUE,
                    "int max = header.max(); for (",
                    "int max = header.max(); header.publishMax(backend, max + chunk); for ("),
            new SeededBug("flag-cleared-after-max", "has-messages", "last-message")
                .edit(
                    QUEUE,
                    "beforeReadingMax(state); int max = header.publishedMax(backend);",
                    "int max = header.publishedMax(backend); beforeReadingMax(state);"),
            new SeededBug("partial-batch-leaves-flag-clear", "has-messages", "broadcast")
                .edit(QUEUE, "else { afterPartialBatch(state); }", ""),
            new SeededBug("reset-one-message-early", "locked", "broadcast")
                .edit(
                    QUEUE,
                    "state.cursor() < max - settings.ringSize() + room",
                    "state.cursor() <= max - settings.ringSize() + room")));
  }
}
