package org.lockbench.procarray;

import java.util.List;
import java.util.Objects;
import java.util.function.IntSupplier;
import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/**
 * One backend's subxids in PGPROC. Accesses are plain: the count lives elsewhere, and is stored
 * with release after each element and loaded with acquire before them.
 */
final class SubxidCache extends SharedRecord {
  private SubxidCache(Address address) {
    super(address);
  }

  static SubxidCache[] allocate(SharedMemory memory, ProcArraySettings settings) {
    Struct struct = new Struct("XidCache");
    struct.field("xids", Math.max(1, settings.maxSubxids()) * Integer.BYTES);
    List<SubxidCache> caches =
        memory.allocatePadded("PGPROC.subxids", struct, settings.backends()).map(SubxidCache::new);
    return caches.toArray(SubxidCache[]::new);
  }

  void set(int index, int subxid) {
    setPlain(index, subxid);
  }

  void copyTo(Snapshot snapshot, int count) {
    for (int index = 0; index < count; index++) {
      snapshot.addSubxid(getPlain(index));
    }
  }

  Xids view(IntSupplier count) {
    return new Xids() {
      @Override
      public int count() {
        return count.getAsInt();
      }

      @Override
      public int get(int index) {
        return getPlain(Objects.checkIndex(index, count()));
      }
    };
  }
}
