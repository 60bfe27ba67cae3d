package org.lockbench.checks;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.lockbench.checks.internal.ActorClock;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Puts {@link ActorClock#tick} around each call of an actor in the code that JCStress generates.
 * JCStress has no hook there, and this way a test needs nothing from its author. It relies on two
 * names in that code; should they change, no sample overlaps and no test passes.
 */
final class TimedActors {
  private static final String THREAD_CLASS = "$JcstressThread_";
  private static final String LOOP_METHOD = "jcstress_stride_";

  private static final Set<Class<?>> TIMED = new HashSet<>();

  private TimedActors() {}

  /** Call before the test's runner is loaded, which would load the untimed threads. */
  static void install(Class<?> test, String runner, List<String> actors)
      throws IOException, IllegalAccessException {
    if (!TIMED.add(test)) {
      return;
    }
    MethodHandles.Lookup besideTest = MethodHandles.privateLookupIn(test, MethodHandles.lookup());
    for (String actor : actors) {
      String file = "/" + runner.replace('.', '/') + THREAD_CLASS + actor + ".class";
      try (InputStream thread = Objects.requireNonNull(test.getResourceAsStream(file), file)) {
        besideTest.defineClass(timed(new ClassReader(thread), actor, actors.indexOf(actor)));
      }
    }
  }

  private static byte[] timed(ClassReader thread, String actor, int index) {
    ClassWriter writer = new ClassWriter(thread, ClassWriter.COMPUTE_MAXS);
    thread.accept(
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public MethodVisitor visitMethod(
              int access, String name, String type, String signature, String[] exceptions) {
            MethodVisitor method = super.visitMethod(access, name, type, signature, exceptions);
            return name.equals(LOOP_METHOD + actor) ? new Ticks(method, actor, index) : method;
          }
        },
        0);
    return writer.toByteArray();
  }

  private static final class Ticks extends MethodVisitor {
    private final String actor;
    private final int index;

    Ticks(MethodVisitor loop, String actor, int index) {
      super(Opcodes.ASM9, loop);
      this.actor = actor;
      this.index = index;
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String type, boolean isInterface) {
      tickIf(name.equals(actor));
      super.visitMethodInsn(opcode, owner, name, type, isInterface);
      tickIf(name.equals(actor));
    }

    private void tickIf(boolean callsActor) {
      if (callsActor) {
        super.visitLdcInsn(index);
        super.visitMethodInsn(
            Opcodes.INVOKESTATIC, Type.getInternalName(ActorClock.class), "tick", "(I)V", false);
      }
    }
  }
}
