package org.lockbench.fastpath;

/** One backend's hold of one lock in one mode, as the audit at rest finds it. */
record Hold(int slot, long tag, RelationMode mode) {
  boolean isStrongOnRelation() {
    return LockTags.isRelation(tag) && mode.isStrong();
  }
}
