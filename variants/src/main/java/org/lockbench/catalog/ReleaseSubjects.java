package org.lockbench.catalog;

import org.lockbench.pgbench.PgbenchSubject;

/**
 * The subjects' constants under their first names.
 *
 * @deprecated Each is in its subject's definition, such as {@link PgbenchSubject}.
 */
@Deprecated
public final class ReleaseSubjects {
  public static final Subject<Release> PGBENCH = PgbenchSubject.PGBENCH;

  private ReleaseSubjects() {}
}
