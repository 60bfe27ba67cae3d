package org.lockbench.checks.internal.ordering;

import org.jspecify.annotations.Nullable;
import org.lockbench.shmem.SharedRecord;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Gives each accessor of {@link SharedRecord} the body {@code return Hooks.sameName(segment, base +
 * word, …)}. An accessor that has no hook fails to link, and so cannot go unchecked.
 */
final class AccessorRewriter extends ClassVisitor {
  static final String HOOKS = Type.getInternalName(Hooks.class);

  private static final String RECORD = Type.getInternalName(SharedRecord.class);

  AccessorRewriter(ClassVisitor writer) {
    super(Opcodes.ASM9, writer);
  }

  @Override
  public @Nullable MethodVisitor visitMethod(
      int access,
      String name,
      String type,
      @Nullable String signature,
      String @Nullable [] thrown) {
    MethodVisitor method = super.visitMethod(access, name, type, signature, thrown);
    if (name.startsWith("<")) {
      return method;
    }
    method.visitCode();
    method.visitVarInsn(Opcodes.ALOAD, 0);
    method.visitFieldInsn(Opcodes.GETFIELD, RECORD, "segment", "[I");
    method.visitVarInsn(Opcodes.ALOAD, 0);
    method.visitFieldInsn(Opcodes.GETFIELD, RECORD, "base", "I");
    method.visitVarInsn(Opcodes.ILOAD, 1);
    method.visitInsn(Opcodes.IADD);
    for (int argument = 2; argument <= Type.getArgumentCount(type); argument++) {
      method.visitVarInsn(Opcodes.ILOAD, argument);
    }
    method.visitMethodInsn(Opcodes.INVOKESTATIC, HOOKS, name, "([I" + type.substring(1), false);
    method.visitInsn(Type.getReturnType(type).getOpcode(Opcodes.IRETURN));
    method.visitMaxs(0, 0);
    method.visitEnd();
    // Null tells the reader to skip the old body.
    return null;
  }
}
