package org.lockbench.locks.internal;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASM9;
import static org.objectweb.asm.Opcodes.H_INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.RETURN;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lockbench.lwlock.LWLock;
import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedRecord;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/**
 * Rewrites one class. In source, the changes would read:
 *
 * <pre>{@code
 * LockCalls.acquire(lock, backend, mode, "Caller");     // for lock.acquire(backend, mode), and so on
 * LockPlaces.create(factory, address);                  // for factory.create(address)
 * SharedRecord(Address address) { ...; LockPlaces.note(this, address); }
 * }</pre>
 */
final class Redirects extends ClassVisitor {
  private static final List<Method> STAND_INS =
      Arrays.stream(LockCalls.class.getDeclaredMethods())
          .filter(method -> Modifier.isPublic(method.getModifiers()))
          .toList();

  private static final String PLACES = Type.getInternalName(LockPlaces.class);
  private static final Type LOCK = Type.getType(LWLock.class);
  private static final Type ADDRESS = Type.getType(Address.class);
  private static final Type FACTORY = Type.getType(LWLock.Factory.class);
  private static final String CREATE = Type.getMethodDescriptor(LOCK, FACTORY, ADDRESS);
  private static final String NOTE =
      Type.getMethodDescriptor(Type.VOID_TYPE, Type.getType(Object.class), ADDRESS);

  private final String className;
  private final ClassLoader types;

  private Redirects(ClassWriter writer, String className, ClassLoader types) {
    super(ASM9, writer);
    this.className = className;
    this.types = types;
  }

  static byte[] applyTo(byte[] code, ClassLoader types) {
    ClassReader reader = new ClassReader(code);
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    reader.accept(new Redirects(writer, reader.getClassName(), types), 0);
    return writer.toByteArray();
  }

  @Override
  public MethodVisitor visitMethod(
      int access,
      String name,
      String type,
      @Nullable String signature,
      String @Nullable [] thrown) {
    boolean places =
        name.equals("<init>") && className.equals(Type.getInternalName(SharedRecord.class));
    return new Calls(super.visitMethod(access, name, type, signature, thrown), places);
  }

  private final class Calls extends MethodVisitor {
    private final boolean placesRecord;

    Calls(MethodVisitor method, boolean placesRecord) {
      super(ASM9, method);
      this.placesRecord = placesRecord;
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String type, boolean ofInterface) {
      boolean virtual = opcode == INVOKEVIRTUAL || opcode == INVOKEINTERFACE;
      Optional<Method> standIn = virtual ? standInFor(owner, name, type) : Optional.empty();
      if (standIn.isPresent()) {
        visitLdcInsn(className.substring(className.lastIndexOf('/') + 1).replaceAll("\\$.*", ""));
        String calls = Type.getInternalName(LockCalls.class);
        super.visitMethodInsn(
            INVOKESTATIC, calls, name, Type.getMethodDescriptor(standIn.get()), false);
      } else if (createsLock(owner, name)) {
        super.visitMethodInsn(INVOKESTATIC, PLACES, name, CREATE, false);
      } else {
        super.visitMethodInsn(opcode, owner, name, type, ofInterface);
      }
    }

    /** For {@code factory::create}. */
    @Override
    public void visitInvokeDynamicInsn(
        String name, String type, Handle bootstrap, Object... arguments) {
      Object[] redirected = arguments.clone();
      for (int i = 0; i < arguments.length; i++) {
        if (arguments[i] instanceof Handle to && createsLock(to.getOwner(), to.getName())) {
          redirected[i] = new Handle(H_INVOKESTATIC, PLACES, to.getName(), CREATE, false);
        }
      }
      super.visitInvokeDynamicInsn(name, type, bootstrap, redirected);
    }

    @Override
    public void visitInsn(int opcode) {
      if (placesRecord && opcode == RETURN) {
        visitVarInsn(ALOAD, 0);
        visitVarInsn(ALOAD, 1);
        super.visitMethodInsn(INVOKESTATIC, PLACES, "note", NOTE, false);
      }
      super.visitInsn(opcode);
    }
  }

  private static boolean createsLock(String owner, String name) {
    return name.equals("create") && owner.equals(FACTORY.getInternalName());
  }

  private Optional<Method> standInFor(String owner, String name, String type) {
    return STAND_INS.stream()
        .filter(standIn -> standIn.getName().equals(name) && replacedType(standIn).equals(type))
        .filter(standIn -> standIn.getParameterTypes()[0].isAssignableFrom(load(owner)))
        .findFirst();
  }

  /** Without the receiver in front and the caller's name behind. */
  private static String replacedType(Method standIn) {
    Type[] all = Type.getArgumentTypes(standIn);
    return Type.getMethodDescriptor(
        Type.getReturnType(standIn), Arrays.copyOfRange(all, 1, all.length - 1));
  }

  private Class<?> load(String internalName) {
    try {
      return Class.forName(internalName.replace('/', '.'), false, types);
    } catch (ClassNotFoundException e) {
      // An optional dependency, whose call the JVM will refuse if it is ever made.
      return Object.class;
    }
  }
}
