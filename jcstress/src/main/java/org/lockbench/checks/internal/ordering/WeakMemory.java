package org.lockbench.checks.internal.ordering;

import java.util.IdentityHashMap;
import java.util.Objects;

/**
 * The view-based semantics of release and acquire (Kang and others, POPL 2017), without promises,
 * so a load never sees a store that comes later in the schedule.
 *
 * <p>A volatile access is ordered with the other volatile ones, and is otherwise only an acquire or
 * a release. That is all that Java promises, for a read-modify-write too.
 */
final class WeakMemory {
  /** Stores become visible in the end, or no spin loop would ever finish. */
  private static final int MAX_STALE_READS = 3;

  /** What one backend knows. */
  private static final class Observer {
    final View view = new View();

    /** What the stores that it has read would tell it, after an acquire fence. */
    final View unacquired = new View();

    View atReleaseFence = View.START;
    int sleptAt;
  }

  private final IdentityHashMap<int[], Word[]> segments = new IdentityHashMap<>();
  private final Observer[] observers;
  private final Schedule schedule;

  /** All volatile accesses so far, and all that came before a full fence. */
  private final View global = new View();

  private int backend;
  private int step;

  WeakMemory(int backends, Schedule schedule) {
    this.schedule = schedule;
    observers = new Observer[backends];
    for (int slot = 0; slot < backends; slot++) {
      observers[slot] = new Observer();
    }
  }

  /** Names the backend that makes the next access. */
  void begin(int nextBackend, int nextStep) {
    backend = nextBackend;
    step = nextStep;
    view().advance(backend, step);
    global.advance(View.VOLATILES, step);
  }

  View view() {
    return viewOf(backend);
  }

  View viewOf(int slot) {
    return observers[slot].view;
  }

  Word word(int[] segment, int index) {
    Word[] words = segments.computeIfAbsent(segment, unused -> new Word[segment.length]);
    if (words[index] == null) {
      words[index] = new Word(segment, index);
    }
    return words[index];
  }

  Store load(Word word, Access access) {
    int older = 0;
    if (word.staleReads[backend] < MAX_STALE_READS) {
      for (Store store = word.newest; mayPass(store, access); older++) {
        store = Objects.requireNonNull(store.previous);
      }
    }
    int age = older == 0 ? 0 : schedule.age(step, older);
    word.staleReads[backend] = age == 0 ? 0 : word.staleReads[backend] + 1;
    Store read = word.newest;
    for (; age > 0; age--) {
      read = Objects.requireNonNull(read.previous);
    }
    return observe(read, access);
  }

  /** Whether a load may miss this store, and read the one before it. */
  private boolean mayPass(Store store, Access access) {
    return store.step > observers[backend].sleptAt
        && !store.isKnownTo(view())
        && !(access.isVolatile() && store.isKnownTo(global));
  }

  /** The first half of a read-modify-write. It acquires, so its store passes that view on. */
  Store loadNewest(Word word, Access access) {
    return observe(word.newest, access);
  }

  private Store observe(Store store, Access access) {
    (access.synchronizes() ? view() : observers[backend].unacquired).join(store.carried);
    return see(store, access);
  }

  Store store(Word word, int value, Access access) {
    View carried = access.synchronizes() ? view().copy() : observers[backend].atReleaseFence;
    return see(word.append(value, step, carried), access);
  }

  private Store see(Store store, Access access) {
    store.seenBy(backend, step);
    if (access.isVolatile()) {
      store.seenBy(View.VOLATILES, step);
    }
    return store;
  }

  void acquireFence() {
    view().join(observers[backend].unacquired);
  }

  void releaseFence() {
    observers[backend].atReleaseFence = view().copy();
  }

  void fullFence() {
    acquireFence();
    view().join(global);
    global.join(view());
    releaseFence();
  }

  /** After a sleep, a backend reads nothing that had been overwritten by then. */
  void sleep() {
    observers[backend].sleptAt = step;
  }
}
