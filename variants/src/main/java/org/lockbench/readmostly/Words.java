package org.lockbench.readmostly;

/**
 * The storage of one record. Accesses are opaque: the variant orders them, an optimistic reader may
 * race with a writer, and the JIT can drop or widen none of them for one variant only.
 */
public interface Words {
  int get(int index);

  void set(int index, int value);
}
