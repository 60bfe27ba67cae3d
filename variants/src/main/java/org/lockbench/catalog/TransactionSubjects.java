package org.lockbench.catalog;

import org.lockbench.clog.Clog;
import org.lockbench.clog.ClogSubject;
import org.lockbench.procarray.Pgxact;
import org.lockbench.procarray.PgxactSubject;
import org.lockbench.procarray.ProcarraySubject;
import org.lockbench.procarray.XidEnding;
import org.lockbench.sinval.InvalidationQueue;
import org.lockbench.sinval.SinvalSubject;

/**
 * The subjects' constants under their first names.
 *
 * @deprecated Each is in its subject's definition, such as {@link PgxactSubject}.
 */
@Deprecated
public final class TransactionSubjects {
  public static final Subject<Pgxact.Factory> PGXACT = PgxactSubject.PGXACT;
  public static final Subject<XidEnding.Factory> PROCARRAY = ProcarraySubject.PROCARRAY;
  public static final Subject<Clog.Factory> CLOG = ClogSubject.CLOG;
  public static final Subject<InvalidationQueue.Factory> SINVAL = SinvalSubject.SINVAL;

  private TransactionSubjects() {}
}
