package org.lockbench.catalog;

import static org.lockbench.catalog.Trait.JAVA_OBJECTS;
import static org.lockbench.catalog.Trait.RECONSTRUCTION;
import static org.lockbench.catalog.Trait.STRANDS_MEMORY;
import static org.lockbench.catalog.Trait.WAITS_OUTSIDE_BACKEND;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lockbench.buffer.JdkChmMapping;
import org.lockbench.buffer.LWLockSweep;
import org.lockbench.buffer.LocklessSweep;
import org.lockbench.buffer.Mapping;
import org.lockbench.buffer.OptimisticMapping;
import org.lockbench.buffer.PartitionedMapping;
import org.lockbench.buffer.SpinlockSweep;
import org.lockbench.buffer.Sweep;
import org.lockbench.hash.BackendCacheFreelists;
import org.lockbench.hash.Freelists;
import org.lockbench.hash.JctoolsFreelist;
import org.lockbench.hash.LWLockFreelists;
import org.lockbench.hash.NoLocksFreelists;
import org.lockbench.hash.OneSpinlockFreelists;
import org.lockbench.hash.ShardedFreelists;
import org.lockbench.hash.SingleSpinlockFreelist;
import org.lockbench.hash.SpinlockArrayFreelists;

/** The shared hash table, and the buffer pool that is built on it. */
public final class BufferSubjects {
  private static final Pattern PARTITIONS = Pattern.compile("partitions-(0|[1-9][0-9]{0,8})");

  public static final Subject<Freelists.Factory> FREELIST =
      new Subject<>(
          "freelist",
          "A shared hash table's free elements: none is lost or handed out twice",
          "single-spinlock",
          "spinlock-array",
          List.of(
              new Variant<>(
                  "single-spinlock",
                  "One list under one spinlock",
                  "9.5",
                  SingleSpinlockFreelist::new),
              new Variant<>(
                  "spinlock-array",
                  "A list and a spinlock for each partition, with borrowing",
                  "the freelist thread",
                  SpinlockArrayFreelists::perPartition,
                  RECONSTRUCTION),
              new Variant<>(
                  "no-locks",
                  "A list for each partition under its lock alone, without borrowing",
                  "the freelist thread",
                  NoLocksFreelists::new,
                  RECONSTRUCTION,
                  STRANDS_MEMORY),
              new Variant<>(
                  "lwlock",
                  "A list for each partition and one LWLock, held exclusively to borrow",
                  "the freelist thread",
                  LWLockFreelists::new,
                  RECONSTRUCTION),
              new Variant<>(
                  "spinlock",
                  "A list for each partition, all under one spinlock",
                  "the freelist thread",
                  OneSpinlockFreelists::new,
                  RECONSTRUCTION),
              new Variant<>(
                  "sharded",
                  "Unlocked lists that trade AN elements at a time with PN global shards",
                  "the freelist thread",
                  ShardedFreelists::new,
                  RECONSTRUCTION,
                  STRANDS_MEMORY),
              new Variant<>(
                  "partitioned-32",
                  "32 lists with a spinlock each, with borrowing",
                  "9.6, 44ca4022",
                  SpinlockArrayFreelists::asCommitted),
              new Variant<>(
                  "jctools",
                  "An MpmcArrayQueue of free elements",
                  "JCTools",
                  JctoolsFreelist::new,
                  JAVA_OBJECTS,
                  WAITS_OUTSIDE_BACKEND),
              new Variant<>(
                  "backend-cache",
                  "A cache for each backend, which others can drain, over a shared list",
                  "lockbench",
                  BackendCacheFreelists::new)));

  public static final Subject<Mapping.Factory> MAPPING =
      new Subject<>(
          "mapping",
          "Finding a page's buffer, which keeps the page while pinned (partitions-N takes any power of two)",
          "partitions-16",
          "partitions-128",
          List.of(
              partitions(16, "9.4"),
              partitions(128, "9.5, 3acc10c9"),
              new Variant<>(
                  "jdk-chm",
                  "A ConcurrentHashMap: get, pin, then validate the tag",
                  "JDK",
                  JdkChmMapping::new,
                  JAVA_OBJECTS,
                  WAITS_OUTSIDE_BACKEND),
              new Variant<>(
                  "optimistic",
                  "128 partitions, but a hit takes no lock: look, pin, then validate the tag",
                  "lockbench",
                  OptimisticMapping::new)),
          BufferSubjects::anyPartitions);

  public static final Subject<Sweep.Factory> SWEEP =
      new Subject<>(
          "sweep",
          "The clock sweep: a victim is unpinned and unused, and goes to one backend",
          "lwlock",
          "spinlock",
          List.of(
              new Variant<>(
                  "lwlock", "BufFreelistLock covers the whole search", "9.4", LWLockSweep::new),
              new Variant<>(
                  "spinlock",
                  "A spinlock covers each step of the hand",
                  "9.5, 5d7962c6",
                  SpinlockSweep::new),
              new Variant<>(
                  "lockless",
                  "A step is one fetch-add, and only a wrap takes the spinlock",
                  "9.5, d72731a7",
                  LocklessSweep::new)));

  private BufferSubjects() {}

  private static Optional<Variant<Mapping.Factory>> anyPartitions(String name) {
    Matcher matcher = PARTITIONS.matcher(name);
    return matcher.matches()
        ? Optional.of(partitions(Integer.parseInt(matcher.group(1)), "NUM_BUFFER_PARTITIONS"))
        : Optional.empty();
  }

  private static Variant<Mapping.Factory> partitions(int count, String origin) {
    return new Variant<>(
        "partitions-" + count,
        count + " LWLocks divide the table",
        origin,
        PartitionedMapping.of(count));
  }
}
