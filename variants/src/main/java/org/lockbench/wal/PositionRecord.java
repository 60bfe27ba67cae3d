package org.lockbench.wal;

import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedRecord;

/** A record with whole positions in it. Each is two plain words, and so needs a lock. */
abstract class PositionRecord extends SharedRecord {
  PositionRecord(Address address) {
    super(address);
  }

  final long getPosition(int word) {
    return Positions.join(getPlain(word), getPlain(word + 1));
  }

  final void setPosition(int word, long position) {
    setPlain(word, (int) position);
    setPlain(word + 1, Positions.high(position));
  }
}
