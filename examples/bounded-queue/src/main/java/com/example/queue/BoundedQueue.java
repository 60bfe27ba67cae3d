package com.example.queue;

import org.lockbench.backend.Backend;
import org.lockbench.shmem.SharedMemory;

/** A queue of numbers from 0 up, which never waits for room or for an item. */
public interface BoundedQueue {
  int EMPTY = -1;

  /** Returns false if the queue is full. */
  boolean offer(Backend backend, int item);

  /** Returns the oldest item, or {@link #EMPTY}. */
  int poll(Backend backend);

  /** What each variant supplies. */
  interface Factory {
    /** The capacity is a power of two. */
    BoundedQueue create(SharedMemory memory, int capacity);
  }
}
