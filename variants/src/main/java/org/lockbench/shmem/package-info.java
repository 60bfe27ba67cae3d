/**
 * The shared-memory seam: records at named offsets in an {@code int[]}.
 *
 * <p>PostgreSQL's effects depend on which bytes share a cache line, and Java objects can express
 * neither a 12-byte record nor a fixed stride. A {@link org.lockbench.shmem.Struct} declares the
 * fields, {@link org.lockbench.shmem.SharedMemory} places an array of them, and a subclass of
 * {@link org.lockbench.shmem.SharedRecord} names the accessors.
 */
@NullMarked
package org.lockbench.shmem;

import org.jspecify.annotations.NullMarked;
