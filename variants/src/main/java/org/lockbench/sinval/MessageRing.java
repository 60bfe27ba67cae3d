package org.lockbench.sinval;

import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/** The messages. Accesses are plain: the spinlock around {@code maxMsgNum} publishes them. */
final class MessageRing extends SharedRecord {
  private static final Struct STRUCT = new Struct("SharedInvalidationMessage");
  private static final int BODY = STRUCT.field("message", Messages.WORDS * Integer.BYTES);

  private final int mask;

  MessageRing(SharedMemory memory, int size) {
    super(memory.allocate("SISeg.buffer", STRUCT, size, STRUCT.size()).start());
    mask = size - 1;
  }

  void write(int number, Messages source, int index) {
    for (int word = 0; word < Messages.WORDS; word++) {
      setPlain(start(number) + word, source.word(index, word));
    }
  }

  void read(int number, Messages target) {
    int start = start(number);
    target.add(getPlain(start), getPlain(start + 1), getPlain(start + 2), getPlain(start + 3));
  }

  private int start(int number) {
    return (number & mask) * Messages.WORDS + BODY;
  }
}
