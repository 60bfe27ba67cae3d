package org.lockbench.checks.internal.ordering;

import java.lang.reflect.Method;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.platform.commons.support.ReflectionSupport;

/** Runs each test in a second copy of its class, whose seams lead to the checker. */
final class WithHooks implements InvocationInterceptor {
  private static final ClassLoader HOOKED = new HookingLoader(WithHooks.class.getClassLoader());

  @Override
  public void interceptTestMethod(
      Invocation<Void> invocation,
      ReflectiveInvocationContext<Method> test,
      ExtensionContext unused)
      throws ReflectiveOperationException {
    invocation.skip();
    Class<?> copy = HOOKED.loadClass(test.getTargetClass().getName());
    ReflectionSupport.invokeMethod(
        copy.getDeclaredMethod(test.getExecutable().getName()),
        ReflectionSupport.newInstance(copy));
  }
}
