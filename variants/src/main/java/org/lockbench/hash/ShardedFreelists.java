package org.lockbench.hash;

import static org.lockbench.hash.Elements.NONE;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import java.util.function.IntConsumer;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Event;
import org.lockbench.shmem.SharedMemory;

/**
 * An unlocked list for each partition, over a global pool of PN spinlocked shards. A list refills
 * with AN elements when it is empty, and spills AN when it holds more than twice that. What it
 * keeps is out of every other partition's reach.
 */
public final class ShardedFreelists extends HomeLists {
  private final FreeList[] shards;
  private final int batch;

  public ShardedFreelists(SharedMemory memory, Elements elements, Settings settings) {
    super(memory, elements, settings.partitions());
    shards = FreeList.allocate(memory, "freelist shard", elements, settings.shards());
    FreeList.shareOut(elements, shards);
    batch = settings.batch();
  }

  /** The most free elements that one partition keeps to itself. */
  public static int mostKept(int batch) {
    return 2 * batch;
  }

  @Override
  public int take(Backend backend, int hash) {
    FreeList home = home(hash);
    if (home.length() == 0 && !refill(backend, hash)) {
      return NONE;
    }
    home.addLength(-1);
    return home.take();
  }

  @Override
  public void give(Backend backend, int hash, int element) {
    FreeList home = home(hash);
    home.give(element);
    home.addLength(1);
    if (home.length() > mostKept(batch)) {
      home.addLength(-exchange(backend, shard(hash, 0), home, shard(hash, 0)));
    }
  }

  private boolean refill(Backend backend, int hash) {
    FreeList home = home(hash);
    for (int step = 0; step < shards.length; step++) {
      FreeList shard = shard(hash, step);
      int moved = exchange(backend, shard, shard, home);
      if (moved > 0) {
        home.addLength(moved);
        backend.count(Event.BORROWS, moved);
        return true;
      }
    }
    return false;
  }

  /** Moves up to a batch under the shard's spinlock, and returns how many that was. */
  private int exchange(Backend backend, FreeList shard, FreeList from, FreeList to) {
    shard.acquire(backend);
    int moved = from.moveTo(to, batch);
    shard.release();
    return moved;
  }

  private FreeList shard(int hash, int step) {
    return shards[((hash & (lists.length - 1)) + step) % shards.length];
  }

  @Override
  public void checkAtRest(IntConsumer free, int[] liveHashes) {
    super.checkAtRest(free, liveHashes);
    for (FreeList shard : shards) {
      shard.checkAtRest(free);
    }
    for (FreeList list : lists) {
      requireEqual("H1", "a list's recorded length", list.length(), list.checkAtRest(unused -> {}));
    }
  }
}
