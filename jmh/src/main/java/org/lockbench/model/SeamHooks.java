package org.lockbench.model;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASM9;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.RETURN;

import org.jspecify.annotations.Nullable;
import org.lockbench.backend.Backend;
import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedRecord;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/**
 * Rewrites the two seams to call {@code engine.Hooks}. In source, the changes would read:
 *
 * <pre>{@code
 * SharedRecord(Address address) { ...; id = address.id(); }
 * int getPlain(int word) { Hooks.read(id + word); return Hooks.loaded(...); }
 * void setPlain(int word, int value) { Hooks.write(id + word); ... }
 * int getAndAdd(int word, int delta) { Hooks.atomic(id + word); ... }
 * void work(int units) { Hooks.work(units); }
 * }</pre>
 */
final class SeamHooks extends ClassVisitor {
  private static final String HOOKS = "org/lockbench/model/engine/Hooks";
  private static final String RECORD = Type.getInternalName(SharedRecord.class);
  private static final String ID = "idForModel";

  private final boolean record;

  private SeamHooks(ClassWriter writer, boolean record) {
    super(ASM9, writer);
    this.record = record;
  }

  /** Any other class comes back as it is. */
  static byte[] addTo(String className, byte[] code) {
    boolean record = className.equals(SharedRecord.class.getName());
    if (!record && !className.equals(Backend.class.getName())) {
      return code;
    }
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    new ClassReader(code).accept(new SeamHooks(writer, record), 0);
    return writer.toByteArray();
  }

  @Override
  public @Nullable MethodVisitor visitMethod(
      int access,
      String name,
      String type,
      @Nullable String signature,
      String @Nullable [] thrown) {
    MethodVisitor method = super.visitMethod(access, name, type, signature, thrown);
    if (!record) {
      return name.equals("work") ? replaceWork(method) : method;
    }
    return switch (name) {
      case "<clinit>" -> method;
      case "<init>" -> rememberId(method);
      case "getPlain", "getOpaque", "getAcquire", "getVolatile" -> hook(method, "read");
      case "setPlain", "setOpaque", "setRelease" -> hook(method, "write");
      // A volatile store is fenced, and so costs what a read-modify-write does.
      case "setVolatile", "compareAndExchange", "getAndSet", "getAndAdd", "getAndOr", "getAndAnd" ->
          hook(method, "atomic");
      default -> throw new LinkageError("the model has no cost for SharedRecord." + name);
    };
  }

  @Override
  public void visitEnd() {
    if (record) {
      visitField(ACC_PRIVATE | ACC_FINAL, ID, "I", null, null).visitEnd();
    }
    super.visitEnd();
  }

  /** Null tells the reader to skip the old body. */
  private static @Nullable MethodVisitor replaceWork(MethodVisitor method) {
    method.visitCode();
    method.visitVarInsn(ILOAD, 1);
    method.visitMethodInsn(INVOKESTATIC, HOOKS, "work", "(I)V", false);
    method.visitInsn(RETURN);
    method.visitMaxs(0, 0);
    method.visitEnd();
    return null;
  }

  private static MethodVisitor rememberId(MethodVisitor constructor) {
    return new MethodVisitor(ASM9, constructor) {
      @Override
      public void visitInsn(int opcode) {
        if (opcode == RETURN) {
          visitVarInsn(ALOAD, 0);
          visitVarInsn(ALOAD, 1);
          visitMethodInsn(INVOKEVIRTUAL, Type.getInternalName(Address.class), "id", "()I", false);
          visitFieldInsn(PUTFIELD, RECORD, ID, "I");
        }
        super.visitInsn(opcode);
      }
    };
  }

  private static MethodVisitor hook(MethodVisitor accessor, String hook) {
    return new MethodVisitor(ASM9, accessor) {
      @Override
      public void visitCode() {
        super.visitCode();
        visitVarInsn(ALOAD, 0);
        visitFieldInsn(GETFIELD, RECORD, ID, "I");
        visitVarInsn(ILOAD, 1);
        visitInsn(IADD);
        visitMethodInsn(INVOKESTATIC, HOOKS, hook, "(I)V", false);
      }

      @Override
      public void visitInsn(int opcode) {
        if (opcode == IRETURN && hook.equals("read")) {
          visitMethodInsn(INVOKESTATIC, HOOKS, "loaded", "(I)I", false);
        }
        super.visitInsn(opcode);
      }
    };
  }
}
