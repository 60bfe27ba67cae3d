package org.lockbench.benchmarks.internal;

import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.NativeLong;
import java.util.Arrays;
import java.util.BitSet;
import org.lockbench.internal.UsageException;

/** Linux's affinity calls. OSHI can only read a mask, and only its first 64 CPUs. */
public final class CpuAffinity {
  private static final int CALLING_THREAD = 0;
  private static final int MASK_WORDS = CpuList.MAX_CPUS / Long.SIZE;

  private CpuAffinity() {}

  /** The CPUs that {@code taskset} and cpusets leave to this process. */
  static BitSet allowed() {
    String system = System.getProperty("os.name", "this system");
    if (!system.equals("Linux")) {
      throw cannotPin("it needs Linux, and this is " + system);
    }
    try {
      // The process's id names its first thread, which nobody pins.
      BitSet allowed = Calls.read((int) ProcessHandle.current().pid());
      // A sandbox may allow reading and forbid writing. Setting what is already set finds that out.
      Calls.bind(CALLING_THREAD, Calls.read(CALLING_THREAD));
      return allowed;
    } catch (LinkageError e) {
      throw cannotPin("JNA did not load (" + e.toString().lines().findFirst().orElse("") + ")");
    } catch (IllegalStateException e) {
      throw cannotPin(String.valueOf(e.getMessage()));
    }
  }

  static void bindThisThread(BitSet cpus) {
    bind(CALLING_THREAD, cpus);
  }

  /**
   * Binds a thread of any process, by the kernel's id for it.
   *
   * @throws IllegalStateException if that cannot be done
   */
  public static void bindThread(int thread, int cpu) {
    BitSet cpus = new BitSet();
    cpus.set(cpu);
    bind(thread, cpus);
  }

  private static void bind(int thread, BitSet cpus) {
    try {
      Calls.bind(thread, cpus);
    } catch (LinkageError e) {
      throw new IllegalStateException("cannot pin a thread, because JNA did not load", e);
    }
  }

  static IllegalArgumentException cannotPin(String reason) {
    return new UsageException("--cpus and --placement cannot pin threads: " + reason);
  }

  static long[] toMask(BitSet cpus) {
    return Arrays.copyOf(cpus.toLongArray(), MASK_WORDS);
  }

  /** Apart, so that JNA loads at the first call, inside the {@code try} around it. */
  private static final class Calls {
    private static final LibC LIBC = Native.load("c", LibC.class);
    private static final NativeLong MASK_BYTES = new NativeLong((long) MASK_WORDS * Long.BYTES);

    static BitSet read(int thread) {
      long[] mask = new long[MASK_WORDS];
      if (LIBC.sched_getaffinity(thread, MASK_BYTES, mask) != 0) {
        throw failure("sched_getaffinity");
      }
      return BitSet.valueOf(mask);
    }

    static void bind(int thread, BitSet cpus) {
      if (LIBC.sched_setaffinity(thread, MASK_BYTES, toMask(cpus)) != 0) {
        throw failure("sched_setaffinity to CPUs " + CpuList.format(cpus));
      }
    }

    private static IllegalStateException failure(String call) {
      return new IllegalStateException(call + " failed: " + LIBC.strerror(Native.getLastError()));
    }
  }

  interface LibC extends Library {
    int sched_getaffinity(int thread, NativeLong maskBytes, long[] mask);

    int sched_setaffinity(int thread, NativeLong maskBytes, long[] mask);

    String strerror(int errno);
  }
}
