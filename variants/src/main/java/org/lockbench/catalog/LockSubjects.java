package org.lockbench.catalog;

import org.lockbench.descriptor.DescriptorLayout;
import org.lockbench.descriptor.DescriptorSubject;
import org.lockbench.lwlock.LWLock;
import org.lockbench.lwlock.LwlockSubject;
import org.lockbench.pin.PinProtocol;
import org.lockbench.pin.PinSubject;
import org.lockbench.spinlock.Mutex;
import org.lockbench.spinlock.SpinlockSubject;

/**
 * The subjects' constants under their first names.
 *
 * @deprecated Each is in its subject's definition, such as {@link SpinlockSubject}.
 */
@Deprecated
public final class LockSubjects {
  public static final Subject<Mutex.Factory> SPINLOCK = SpinlockSubject.SPINLOCK;
  public static final Subject<LWLock.Factory> LWLOCK = LwlockSubject.LWLOCK;
  public static final Subject<PinProtocol> PIN = PinSubject.PIN;
  public static final Subject<DescriptorLayout> DESCRIPTOR = DescriptorSubject.DESCRIPTOR;

  private LockSubjects() {}
}
