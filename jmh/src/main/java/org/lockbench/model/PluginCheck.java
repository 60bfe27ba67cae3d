package org.lockbench.model;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Finds plug-ins that bypass the seams without a trait to say so. Their sharing would look free,
 * and their waits would hang the model. It reads the class that registered the variant, and every
 * other class of the plug-in that this one leads to.
 */
final class PluginCheck extends ClassVisitor {
  private static final Pattern CONCURRENT =
      Pattern.compile(
          "java/util/concurrent/.*|java/lang/(Thread|invoke/VarHandle)|(sun|jdk)/.*Unsafe");
  private static final Pattern LIBRARY =
      Pattern.compile(
          "\\[.*|(java|javax|jdk|sun)/.*|org/lockbench/(backend|buffer|catalog|clog|descriptor|"
              + "group|hash|lock|lwlock|pin|procarray|shmem|sinval|spinlock|workload)/.*");

  private final Deque<String> unread = new ArrayDeque<>();
  private final Set<String> seen = new HashSet<>();
  private final Set<String> findings = new TreeSet<>();

  private PluginCheck() {
    super(Opcodes.ASM9);
  }

  /** Such as {@code uses AtomicInteger}. */
  static Optional<String> bypass(Class<?> factory) {
    PluginCheck check = new PluginCheck();
    check.readFrom(factory);
    return check.findings.stream().findFirst().map(finding -> "uses " + finding);
  }

  private void readFrom(Class<?> factory) {
    // A lambda has no class file of its own.
    Class<?> first = factory.isHidden() ? factory.getNestHost() : factory;
    follow(first.getName().replace('.', '/'));
    while (!unread.isEmpty()) {
      ClassLoader loader = Objects.requireNonNull(first.getClassLoader());
      try (InputStream in = loader.getResourceAsStream(unread.remove() + ".class")) {
        if (in != null) {
          new ClassReader(in).accept(this, ClassReader.SKIP_DEBUG);
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private void follow(String type) {
    if (CONCURRENT.matcher(type).matches()) {
      findings.add(type.substring(type.lastIndexOf('/') + 1));
    } else if (!LIBRARY.matcher(type).matches() && seen.add(type)) {
      unread.add(type);
    }
  }

  @Override
  public @Nullable FieldVisitor visitField(
      int access, String name, String type, @Nullable String signature, @Nullable Object value) {
    if ((access & Opcodes.ACC_VOLATILE) != 0) {
      findings.add("the volatile field " + name);
    }
    return null;
  }

  @Override
  public MethodVisitor visitMethod(
      int access,
      String name,
      String type,
      @Nullable String signature,
      String @Nullable [] thrown) {
    if ((access & Opcodes.ACC_SYNCHRONIZED) != 0) {
      findings.add("synchronized");
    }
    return new MethodVisitor(api) {
      @Override
      public void visitInsn(int opcode) {
        if (opcode == Opcodes.MONITORENTER) {
          findings.add("synchronized");
        }
      }

      @Override
      public void visitMethodInsn(
          int opcode, String owner, String method, String descriptor, boolean isInterface) {
        follow(owner);
      }

      @Override
      public void visitFieldInsn(int opcode, String owner, String field, String descriptor) {
        follow(owner);
      }

      @Override
      public void visitInvokeDynamicInsn(
          String method, String descriptor, Handle bootstrap, Object... arguments) {
        for (Object argument : arguments) {
          if (argument instanceof Handle target) {
            follow(target.getOwner());
          }
        }
      }
    };
  }
}
