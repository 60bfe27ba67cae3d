package org.lockbench.catalog;

import org.lockbench.buffer.Mapping;
import org.lockbench.buffer.MappingSubject;
import org.lockbench.buffer.Sweep;
import org.lockbench.buffer.SweepSubject;
import org.lockbench.hash.FreelistSubject;
import org.lockbench.hash.Freelists;

/**
 * The subjects' constants under their first names.
 *
 * @deprecated Each is in its subject's definition, such as {@link FreelistSubject}.
 */
@Deprecated
public final class BufferSubjects {
  public static final Subject<Freelists.Factory> FREELIST = FreelistSubject.FREELIST;
  public static final Subject<Mapping.Factory> MAPPING = MappingSubject.MAPPING;
  public static final Subject<Sweep.Factory> SWEEP = SweepSubject.SWEEP;

  private BufferSubjects() {}
}
