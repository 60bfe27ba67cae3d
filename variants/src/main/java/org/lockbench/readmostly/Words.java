package org.lockbench.readmostly;

/**
 * The storage of one record. {@code get} and {@code set} are opaque: the variant orders them, an
 * optimistic reader may race with a writer, and the JIT can drop or widen none of them for one
 * variant only.
 */
public interface Words {
  int get(int index);

  /**
   * A plain load, for a reader's pass over the record. The variant's lock orders it, or its fence
   * before it validates. Opaque loads would make the JIT find a shared record again for each word,
   * and so charge the variants that use one for more than those that use an array.
   */
  int scan(int index);

  void set(int index, int value);
}
