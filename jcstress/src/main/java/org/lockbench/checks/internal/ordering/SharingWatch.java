package org.lockbench.checks.internal.ordering;

import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/**
 * Makes a class tell {@link Hooks} when it shares or waits outside the seams. Without this, a lock
 * built on an {@code AtomicInteger} would look racy, and one that guards a Java field would pass
 * with no ordering at all.
 */
final class SharingWatch extends ClassVisitor {
  private static final Pattern BEYOND_THE_SEAMS =
      Pattern.compile(
          String.join(
              "|",
              "java/util/concurrent/(?!TimeUnit).*",
              "java/lang/invoke/VarHandle\\..*",
              "(sun|jdk)/.*Unsafe\\..*",
              "java/lang/Thread\\.(sleep|join|start)",
              // The JDK's classes have no hooks, so a changed collection may be a shared one.
              "java/(util|nio)/\\w+\\.(add|put|remove|poll|offer|push|pop|set|clear|compute|merge).*"));

  private final Function<String, Optional<ClassReader>> classFiles;
  private String simpleName = "";

  SharingWatch(ClassVisitor writer, Function<String, Optional<ClassReader>> classFiles) {
    super(Opcodes.ASM9, writer);
    this.classFiles = classFiles;
  }

  @Override
  public void visit(
      int version,
      int access,
      String name,
      @Nullable String signature,
      @Nullable String parent,
      String @Nullable [] interfaces) {
    simpleName = simple(name);
    super.visit(version, access, name, signature, parent, interfaces);
  }

  private static String simple(String internalName) {
    return internalName.substring(internalName.lastIndexOf('/') + 1);
  }

  @Override
  public MethodVisitor visitMethod(
      int access,
      String name,
      String type,
      @Nullable String signature,
      String @Nullable [] thrown) {
    MethodVisitor method = super.visitMethod(access, name, type, signature, thrown);
    // What is still being initialised is not shared yet, and cannot be passed to a hook.
    return name.startsWith("<")
        ? method
        : new Body(method, (access & Opcodes.ACC_SYNCHRONIZED) != 0);
  }

  /** The modifiers of a field, which a superclass may declare. An interface's are final. */
  private int modifiers(String owner, String field) {
    Optional<ClassReader> file = classFiles.apply(owner);
    if (file.isEmpty() || owner.startsWith("java/")) {
      return Opcodes.ACC_FINAL;
    }
    ClassNode type = new ClassNode();
    file.get().accept(type, ClassReader.SKIP_CODE);
    return type.fields.stream()
        .filter(declared -> declared.name.equals(field))
        .mapToInt(declared -> declared.access)
        .findFirst()
        .orElseGet(() -> modifiers(type.superName, field));
  }

  private final class Body extends MethodVisitor {
    private final boolean isSynchronized;

    Body(MethodVisitor method, boolean isSynchronized) {
      super(Opcodes.ASM9, method);
      this.isSynchronized = isSynchronized;
    }

    @Override
    public void visitCode() {
      super.visitCode();
      if (isSynchronized) {
        leaveSeams("synchronized");
      }
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String method, String descriptor, boolean isInterface) {
      if (BEYOND_THE_SEAMS.matcher(owner + "." + method).matches()) {
        leaveSeams(simple(owner) + "." + method);
      }
      super.visitMethodInsn(opcode, owner, method, descriptor, isInterface);
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String field, String descriptor) {
      int modifiers = modifiers(owner, field);
      String name = "the field " + simple(owner) + "." + field;
      if ((modifiers & Opcodes.ACC_VOLATILE) != 0) {
        leaveSeams("the volatile field " + field);
      } else if ((modifiers & Opcodes.ACC_FINAL) == 0) {
        boolean wide = Type.getType(descriptor).getSize() == 2;
        switch (opcode) {
          case Opcodes.GETFIELD -> emit(Opcodes.DUP);
          case Opcodes.PUTFIELD -> {
            if (wide) {
              emit(Opcodes.DUP2_X1, Opcodes.POP2, Opcodes.DUP_X2);
            } else {
              emit(Opcodes.DUP2, Opcodes.POP);
            }
          }
          default -> super.visitLdcInsn(name);
        }
        touch("touchField", "", opcode == Opcodes.PUTFIELD || opcode == Opcodes.PUTSTATIC, name);
      }
      super.visitFieldInsn(opcode, owner, field, descriptor);
    }

    @Override
    public void visitInsn(int opcode) {
      String name = "an array in " + simpleName;
      if (opcode == Opcodes.MONITORENTER) {
        leaveSeams("synchronized");
      } else if (opcode >= Opcodes.IALOAD && opcode <= Opcodes.SALOAD) {
        emit(Opcodes.DUP2);
        touch("touchElement", "I", false, name);
      } else if (opcode == Opcodes.LASTORE || opcode == Opcodes.DASTORE) {
        emit(Opcodes.DUP2_X2, Opcodes.POP2, Opcodes.DUP2_X2);
        touch("touchElement", "I", true, name);
      } else if (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE) {
        emit(Opcodes.DUP_X2, Opcodes.POP, Opcodes.DUP2_X1);
        touch("touchElement", "I", true, name);
      }
      super.visitInsn(opcode);
    }

    /** These sequences copy an access's object, and its index, to the top of the stack. */
    private void emit(int... opcodes) {
      for (int opcode : opcodes) {
        super.visitInsn(opcode);
      }
    }

    private void touch(String hook, String index, boolean write, String name) {
      emit(write ? Opcodes.ICONST_1 : Opcodes.ICONST_0);
      call(hook, "Ljava/lang/Object;" + index + "Z", name);
    }

    private void leaveSeams(String what) {
      call("leaveSeams", "", simpleName + " uses " + what);
    }

    private void call(String hook, String arguments, String text) {
      super.visitLdcInsn(text);
      String descriptor = "(" + arguments + "Ljava/lang/String;)V";
      super.visitMethodInsn(Opcodes.INVOKESTATIC, AccessorRewriter.HOOKS, hook, descriptor, false);
    }
  }
}
