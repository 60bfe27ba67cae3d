package org.lockbench.buffer;

import static org.lockbench.buffer.Sweep.NONE;
import static org.lockbench.descriptor.BufferState.TAG_VALID;
import static org.lockbench.descriptor.BufferState.has;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.lockbench.backend.Backend;
import org.lockbench.pin.BufferHeaders;
import org.lockbench.pin.UsageRule;
import org.lockbench.shmem.SharedMemory;

/**
 * A {@code ConcurrentHashMap} and no partition locks. A hit is a {@code get}, a pin and a look at
 * the tag. Whatever must be atomic with a change of the map runs inside {@code compute}, which
 * locks one key at a time: so an eviction first unmaps its victim, as PostgreSQL 16 does.
 */
public final class JdkChmMapping implements Mapping {
  private final ConcurrentHashMap<Key, Entry> map;
  private final Probe[] probes;
  private final BufferHeaders headers;
  private final PageReader reader;

  public JdkChmMapping(SharedMemory memory, Pool pool) {
    headers = pool.headers();
    reader = pool.reader();
    map = new ConcurrentHashMap<>(headers.count());
    probes = new Probe[pool.backends()];
    Arrays.setAll(probes, slot -> new Probe());
  }

  @Override
  public int pin(Backend backend, long tag) {
    Entry entry = map.get(probes[backend.slot()].of(tag));
    if (entry == null) {
      return NONE;
    }
    return HeaderRules.pinIfItHolds(headers, backend, entry.buffer, tag)
        ? entry.buffer
        : pinLocked(backend, entry);
  }

  /** The page is still being read in, or has just been evicted. */
  private int pinLocked(Backend backend, Key key) {
    Entry entry = map.computeIfPresent(key, (unused, found) -> pinned(backend, found));
    return entry == null ? NONE : whenValid(backend, entry);
  }

  @Override
  public int remap(Backend backend, int victim, long tag) {
    if (has(headers.descriptor(victim).state(), TAG_VALID)) {
      Key old = probes[backend.slot()].of(headers.descriptor(victim).tag());
      if (map.computeIfPresent(old, (unused, found) -> keptIfInUse(backend, found)) != null) {
        headers.unpin(backend, victim);
        return NONE;
      }
    }
    Entry own = new Entry(tag, victim);
    Entry entry =
        map.compute(
            own, (unused, found) -> found == null ? tagged(backend, own) : pinned(backend, found));
    if (entry.buffer != victim) {
      headers.unpin(backend, victim);
    }
    return whenValid(backend, entry);
  }

  private @Nullable Entry keptIfInUse(Backend backend, Entry entry) {
    int state = headers.lockHeader(backend, entry.buffer);
    boolean evict = HeaderRules.isStillEvictable(state);
    headers.unlockHeader(
        backend, entry.buffer, state, evict ? HeaderRules.withoutPage(state) : state);
    return evict ? null : entry;
  }

  /**
   * A lookup may have pinned the unmapped buffer since, but saw no {@code VALID} and will leave.
   */
  private Entry tagged(Backend backend, Entry entry) {
    int state = headers.lockHeader(backend, entry.buffer);
    headers.descriptor(entry.buffer).setTag(entry.tag);
    headers.unlockHeader(backend, entry.buffer, state, HeaderRules.withUnreadPage(state));
    return entry;
  }

  private Entry pinned(Backend backend, Entry entry) {
    headers.pin(backend, entry.buffer, UsageRule.NORMAL);
    return entry;
  }

  private int whenValid(Backend backend, Entry entry) {
    reader.makeValid(backend, entry.buffer);
    return entry.buffer;
  }

  @Override
  public int lookupAtRest(long tag) {
    Entry entry = map.get(new Entry(tag, NONE));
    return entry == null ? NONE : entry.buffer;
  }

  @Override
  public Map<Long, Integer> checkAtRest() {
    Map<Long, Integer> mappings = new HashMap<>();
    map.values().forEach(entry -> mappings.put(entry.tag, entry.buffer));
    return mappings;
  }

  private abstract static class Key {
    abstract long tag();

    @Override
    public final boolean equals(@Nullable Object other) {
      return other instanceof Key key && key.tag() == tag();
    }

    /** A relation's blocks get consecutive bins, and so never collide with each other. */
    @Override
    public final int hashCode() {
      return (int) (tag() >>> Integer.SIZE) * 0x9E3779B9 + (int) tag();
    }
  }

  /** Its own key, so that a hit follows one pointer from the map's node. */
  private static final class Entry extends Key {
    final long tag;
    final int buffer;

    Entry(long tag, int buffer) {
      this.tag = tag;
      this.buffer = buffer;
    }

    @Override
    long tag() {
      return tag;
    }
  }

  /** One backend's padded key for searching, so that a hit boxes nothing. It is never stored. */
  private static final class Probe extends Key {
    private static final int PAD = SharedMemory.PADDED_LINE / Long.BYTES;

    private final long[] padded = new long[PAD + 1 + PAD];

    Probe of(long tag) {
      padded[PAD] = tag;
      return this;
    }

    @Override
    long tag() {
      return padded[PAD];
    }
  }
}
