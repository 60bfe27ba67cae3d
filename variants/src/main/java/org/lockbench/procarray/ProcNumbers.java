package org.lockbench.procarray;

import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/** The sorted slots of the connected backends. Accesses are plain: ProcArrayLock guards them. */
final class ProcNumbers extends SharedRecord {
  private static final Struct HEADER = new Struct("ProcArrayStruct");
  private static final int COUNT = HEADER.field("numProcs");
  private static final int SLOTS = COUNT + 1;

  private ProcNumbers(Address address) {
    super(address);
  }

  static ProcNumbers allocate(SharedMemory memory, int slots) {
    Struct struct = HEADER.extend(HEADER.name());
    struct.field("pgprocnos", slots * Integer.BYTES);
    return new ProcNumbers(memory.allocate("procArray", struct));
  }

  int count() {
    return getPlain(COUNT);
  }

  int slotAt(int offset) {
    return getPlain(SLOTS + offset);
  }

  /** Returns the offset that the slot got. Those after it have moved up. */
  int insert(int slot) {
    int offset = count();
    for (; offset > 0 && slotAt(offset - 1) > slot; offset--) {
      setPlain(SLOTS + offset, slotAt(offset - 1));
    }
    setPlain(SLOTS + offset, slot);
    setPlain(COUNT, count() + 1);
    return offset;
  }

  /** Returns the offset that the slot had. Those after it have moved down. */
  int delete(int slot) {
    int offset = 0;
    while (slotAt(offset) != slot) {
      offset++;
    }
    setPlain(COUNT, count() - 1);
    for (int later = offset; later < count(); later++) {
      setPlain(SLOTS + later, slotAt(later + 1));
    }
    return offset;
  }
}
