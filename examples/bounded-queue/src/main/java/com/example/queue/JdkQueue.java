package com.example.queue;

import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import org.lockbench.backend.Backend;

/** The JDK's rival. */
final class JdkQueue implements BoundedQueue {
  private final Queue<Integer> items;

  JdkQueue(int capacity) {
    items = new ArrayBlockingQueue<>(capacity);
  }

  @Override
  public boolean offer(Backend backend, int item) {
    return items.offer(item);
  }

  @Override
  public int poll(Backend backend) {
    return Objects.requireNonNullElse(items.poll(), EMPTY);
  }
}
