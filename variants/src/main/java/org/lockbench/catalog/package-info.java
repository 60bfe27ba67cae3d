/**
 * Subjects and their variants. Benchmarks, checks and commands all derive their lists from the
 * {@link org.lockbench.catalog.Catalog}.
 *
 * <p>A plug-in's author needs only these types:
 *
 * <ul>
 *   <li>To add a variant: {@link org.lockbench.catalog.Plugin}, {@link
 *       org.lockbench.catalog.Variant}, {@link org.lockbench.catalog.Trait}, and the subject's
 *       definition and interface, such as {@code SpinlockSubject} and {@code Mutex}.
 *   <li>To add a subject: {@link org.lockbench.catalog.SubjectDefinition}, {@link
 *       org.lockbench.catalog.Subject}, {@link org.lockbench.catalog.Setting}, {@link
 *       org.lockbench.catalog.Setup}, {@link org.lockbench.catalog.Workload}, and from {@code
 *       shmem} {@code InvariantViolation} and {@code LayoutClaim}.
 *   <li>To share memory: {@code SharedMemory}, {@code SharedRecord}, {@code Struct}, {@code Region}
 *       and {@code Address}, from {@code shmem}.
 *   <li>To wait and to count: {@code Backend}, {@code SpinDelay}, {@code Event}, {@code Tally} and
 *       {@code PrivateInts}, from {@code backend}.
 * </ul>
 */
@NullMarked
package org.lockbench.catalog;

import org.jspecify.annotations.NullMarked;
