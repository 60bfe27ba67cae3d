package com.example.queue;

import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/** A ring buffer that one putter and one taker may use at the same time. */
final class Ring {
  private final End head;
  private final End tail;
  private final Slots slots;
  private final int capacity;

  Ring(SharedMemory memory, int capacity) {
    this.capacity = capacity;
    head = new End(memory.allocate("head", End.STRUCT));
    tail = new End(memory.allocate("tail", End.STRUCT));
    slots = new Slots(memory.allocate("slots", Slots.STRUCT, capacity, Integer.BYTES).start());
  }

  boolean put(int item) {
    int position = tail.own();
    if (position - head.published() == capacity) {
      return false;
    }
    slots.set(position & (capacity - 1), item);
    tail.publish(position + 1);
    return true;
  }

  int take() {
    int position = head.own();
    if (position == tail.published()) {
      return BoundedQueue.EMPTY;
    }
    int item = slots.get(position & (capacity - 1));
    head.publish(position + 1);
    return item;
  }

  /** How many items have passed one end. */
  private static final class End extends SharedRecord {
    static final Struct STRUCT = new Struct("End");
    private static final int COUNT = STRUCT.field("count");

    End(Address address) {
      super(address);
    }

    /** Plain: only the holder of this end's lock writes the count. */
    int own() {
      return getPlain(COUNT);
    }

    /** Volatile, as is its partner: Q3 needs each end to see the other's latest count. */
    int published() {
      return getVolatile(COUNT);
    }

    void publish(int count) {
      setVolatile(COUNT, count);
    }
  }

  /** Plain: a slot changes hands through the two counts. */
  private static final class Slots extends SharedRecord {
    static final Struct STRUCT = new Struct("Slot");
    private static final int ITEM = STRUCT.field("item");

    Slots(Address first) {
      super(first);
    }

    int get(int index) {
      return getPlain(ITEM + index);
    }

    void set(int index, int item) {
      setPlain(ITEM + index, item);
    }
  }
}
