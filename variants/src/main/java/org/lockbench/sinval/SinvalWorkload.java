package org.lockbench.sinval;

import static org.lockbench.lwlock.LwlockSubject.LWLOCK;
import static org.lockbench.shmem.InvariantViolation.require;
import static org.lockbench.shmem.InvariantViolation.requireEqual;
import static org.lockbench.sinval.SinvalSubject.SINVAL;

import java.util.Arrays;
import java.util.List;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.backend.PrivateInts;
import org.lockbench.backend.Tally;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Setup;
import org.lockbench.catalog.Workload;

/** A poll for invalidations, as after every relation lock, and now and then a schema change. */
final class SinvalWorkload implements Workload, InvalidationQueue.Receiver {
  private static final Setting<Double> SEND_PERCENT =
      Setting.decimal(
          "sendPercent", 1, 0, 100, "Share of operations that also send; fractions allowed");
  private static final Setting<Integer> MESSAGES =
      Setting.integer("messages", 4, 1, 10_000, "Messages in each send");

  static final List<Setting<?>> SETTINGS =
      List.of(SEND_PERCENT, MESSAGES, Setting.variantOf(LWLOCK, "spinlock"));

  private static final int MILLION = 1_000_000;

  // The words of a message. The other two are their complements, to expose a torn one.
  private static final int SENDER = 0;
  private static final int SEQUENCE = 1;

  private final Backends backends;
  private final InvalidationQueue queue;
  private final int sendsPerMillion;
  private final int messages;
  private final Ledger[] ledgers;
  private final int leastLagForReset;
  private final Tally barePolls;
  private final Tally sends;
  private final Tally skippedPolls;
  private final Tally wrongMessages;

  SinvalWorkload(Setup setup) {
    backends = setup.backends();
    sendsPerMillion = (int) Math.ceil(setup.get(SEND_PERCENT) * (MILLION / 100));
    messages = setup.get(MESSAGES);
    SinvalSettings settings = SinvalSettings.of(setup.threads());
    queue = setup.variant(SINVAL).create(setup.memory(), settings, setup.variant(LWLOCK));
    // PostgreSQL waits for nearly a whole ring. A plug-in may give up sooner.
    leastLagForReset = settings.ringSize() / 4;
    ledgers = new Ledger[setup.threads()];
    Arrays.setAll(ledgers, slot -> new Ledger(setup.threads(), messages));
    barePolls = new Tally(setup.threads());
    sends = new Tally(setup.threads());
    skippedPolls = new Tally(setup.threads());
    wrongMessages = new Tally(setup.threads());
  }

  @Override
  public int operate(Backend backend) {
    Ledger ledger = ledgers[backend.slot()];
    queue.poll(backend, this);
    if (ledger.awaitsOwnSend(backend.slot())) {
      skippedPolls.add(backend, 1);
    }
    if (sendsPerMillion > 0 && backend.nextInt(MILLION) < sendsPerMillion) {
      ledger.outbox.clear();
      for (int message = 0; message < messages; message++) {
        int sequence = ledger.totals.add(Ledger.SENT, 1);
        ledger.outbox.add(backend.slot(), sequence, ~backend.slot(), ~sequence);
      }
      ledger.totals.set(Ledger.RESETS_AT_SEND, ledger.totals.get(Ledger.RESETS));
      queue.send(backend, ledger.outbox);
      sends.add(backend, 1);
    } else {
      barePolls.add(backend, 1);
    }
    return ledger.totals.get(Ledger.SENT);
  }

  @Override
  public void invalidate(Backend backend, Messages batch) {
    for (int index = 0; index < batch.count(); index++) {
      int sender = batch.word(index, SENDER);
      int sequence = batch.word(index, SEQUENCE);
      boolean whole = batch.word(index, 2) == ~sender && batch.word(index, 3) == ~sequence;
      if (!whole || !ledgers[backend.slot()].accept(sender, sequence)) {
        wrongMessages.add(backend, 1);
      }
    }
  }

  @Override
  public void reset(Backend backend) {
    ledgers[backend.slot()].totals.add(Ledger.RESETS, 1);
  }

  @Override
  public void check(long operations) {
    queue.checkAtRest();
    for (int slot = 0; slot < ledgers.length; slot++) {
      queue.poll(backends.get(slot), this);
      for (int sender = 0; sender < ledgers.length; sender++) {
        int sent = ledgers[sender].totals.get(Ledger.SENT);
        require("I2", ledgers[slot].hasCaughtUp(sender, sent), "a poll left messages unread");
      }
    }
    requireEqual("I1", "the number of messages torn or out of turn", wrongMessages.sum(), 0);
    requireEqual("I2", "the number of polls that missed their own send", skippedPolls.sum(), 0);
    requireEqual("O1", "the number of polls", barePolls.sum() + sends.sum(), operations);
    // A reset excuses any gap, so a queue could otherwise answer every poll with one.
    long mostResets = sends.sum() * messages / leastLagForReset;
    for (Ledger ledger : ledgers) {
      long resets = Integer.toUnsignedLong(ledger.totals.get(Ledger.RESETS));
      require("O1", resets <= mostResets, "a backend was reset although it had not fallen behind");
    }
  }

  /** What one backend has sent and received. Sequence numbers may wrap round. */
  private static final class Ledger {
    static final int SENT = 0;
    static final int RESETS = 1;
    static final int RESETS_AT_SEND = 2;

    final PrivateInts totals = new PrivateInts(3);
    final Messages outbox;
    private final PrivateInts lastSequence;
    private final PrivateInts resetsAtLast;

    Ledger(int senders, int messages) {
      outbox = new Messages(messages);
      lastSequence = new PrivateInts(senders);
      resetsAtLast = new PrivateInts(senders);
    }

    /** Only a reset excuses a gap, and nothing excuses a repeat (I1). */
    boolean accept(int sender, int sequence) {
      int step = sequence - lastSequence.get(sender);
      boolean inTurn = step == 1 || (step > 1 && wasResetSince(sender));
      lastSequence.set(sender, sequence);
      resetsAtLast.set(sender, totals.get(RESETS));
      return inTurn;
    }

    /** The one send that is known to have returned, without a look at shared memory. */
    boolean awaitsOwnSend(int slot) {
      return lastSequence.get(slot) != totals.get(SENT)
          && totals.get(RESETS) == totals.get(RESETS_AT_SEND);
    }

    boolean hasCaughtUp(int sender, int sent) {
      return lastSequence.get(sender) == sent || wasResetSince(sender);
    }

    private boolean wasResetSince(int sender) {
      return resetsAtLast.get(sender) != totals.get(RESETS);
    }
  }
}
