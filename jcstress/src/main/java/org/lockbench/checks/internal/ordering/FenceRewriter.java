package org.lockbench.checks.internal.ordering;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Leads the JDK's fences, and its hints that a thread spins, to {@link Hooks}. */
final class FenceRewriter extends ClassVisitor {
  /** A load-load fence counts as an acquire fence, and a store-store fence as a release fence. */
  private static final Map<String, String> HOOKS =
      Map.of(
          "java/lang/invoke/VarHandle.acquireFence", "acquireFence",
          "java/lang/invoke/VarHandle.loadLoadFence", "acquireFence",
          "java/lang/invoke/VarHandle.releaseFence", "releaseFence",
          "java/lang/invoke/VarHandle.storeStoreFence", "releaseFence",
          "java/lang/invoke/VarHandle.fullFence", "fullFence",
          "java/lang/Thread.onSpinWait", "spin",
          "java/lang/Thread.yield", "spin");

  FenceRewriter(ClassVisitor next) {
    super(Opcodes.ASM9, next);
  }

  @Override
  public MethodVisitor visitMethod(
      int access,
      String name,
      String type,
      @Nullable String signature,
      String @Nullable [] thrown) {
    return new MethodVisitor(api, super.visitMethod(access, name, type, signature, thrown)) {
      @Override
      public void visitMethodInsn(
          int opcode, String owner, String method, String descriptor, boolean isInterface) {
        String hook = HOOKS.get(owner + "." + method);
        if (hook == null) {
          super.visitMethodInsn(opcode, owner, method, descriptor, isInterface);
        } else {
          super.visitMethodInsn(opcode, AccessorRewriter.HOOKS, hook, descriptor, false);
        }
      }
    };
  }
}
