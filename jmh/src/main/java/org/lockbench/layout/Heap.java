package org.lockbench.layout;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedMemory;
import org.openjdk.jol.vm.VM;
import org.openjdk.jol.vm.VirtualMachine;

/** Sizes and addresses in this JVM's heap, from JOL. */
final class Heap {
  private static final VirtualMachine JOL = startJol();
  private static final long ADDRESS_SCALE = measureAddressScale();

  private Heap() {}

  /** Valid until the next collection, unless the object is humongous. */
  static long addressOf(Object object) {
    return JOL.addressOf(object) / ADDRESS_SCALE;
  }

  static long addressOf(Address address) {
    return addressOf(address.segment()) + intArrayBaseOffset() + address.offsetInSegment();
  }

  static long sizeOf(Object object) {
    return JOL.sizeOf(object);
  }

  static int intArrayBaseOffset() {
    return JOL.arrayBaseOffset("int");
  }

  static boolean alignsObjects() {
    return JOL.objectAlignment() >= SharedMemory.CACHE_LINE;
  }

  static int objectHeaderSize() {
    return JOL.objectHeaderSize();
  }

  /** Attaching takes JOL seconds and privileges, and it complains on standard output without. */
  private static VirtualMachine startJol() {
    System.setProperty("jol.skipHotspotSAAttach", "true");
    System.setProperty("jol.skipDynamicAttach", "true");
    PrintStream out = System.out;
    System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
    try {
      return VM.current();
    } finally {
      System.setOut(out);
    }
  }

  /**
   * Unattached, JOL assumes that compressed pointers are shifted. In a small heap they are not, and
   * every address would come out multiplied, and so look aligned. Neighbours give the factor away.
   */
  private static long measureAddressScale() {
    Object[] neighbours = new Object[64];
    Arrays.setAll(neighbours, unused -> new Object());
    long nearest = Long.MAX_VALUE;
    for (int index = 1; index < neighbours.length; index++) {
      long distance = JOL.addressOf(neighbours[index]) - JOL.addressOf(neighbours[index - 1]);
      nearest = distance > 0 ? Math.min(nearest, distance) : nearest;
    }
    long size = JOL.sizeOf(neighbours[0]);
    return nearest == size * JOL.objectAlignment() ? JOL.objectAlignment() : 1;
  }
}
