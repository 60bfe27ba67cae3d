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
import org.lockbench.catalog.Variant;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Finds plug-ins that bypass the seams without a trait to say so. Their sharing would look free,
 * and their waits would hang the model. It reads one class of the plug-in, and every other that
 * this one leads to, but not what stands inside {@code new Variant<>("rival", …)}.
 */
final class PluginCheck extends ClassVisitor {
  private static final Pattern CONCURRENT =
      Pattern.compile(
          "java/util/concurrent/.*|java/lang/(Thread|invoke/VarHandle)|(sun|jdk)/.*Unsafe");
  private static final Pattern JDK = Pattern.compile("\\[.*|(java|javax|jdk|sun)/.*");
  private static final String VARIANT = Type.getInternalName(Variant.class);
  private static final String LAMBDA = "lambda$";

  /** Where the library's class files lie. */
  private static final String LIBRARY =
      String.valueOf(Variant.class.getResource("Variant.class")).replace(VARIANT + ".class", "");

  /** The body of one of a class's lambdas or, if that is empty, all the rest of the class. */
  private record Part(String type, String lambda) {
    Part(Handle target) {
      this(target.getOwner(), lambdaOf(target.getName()));
    }

    static String lambdaOf(String method) {
      return method.startsWith(LAMBDA) ? method : "";
    }
  }

  private final Set<String> rivals;
  private final Deque<Part> unread = new ArrayDeque<>();
  private final Set<Part> seen = new HashSet<>();
  private final Set<String> findings = new TreeSet<>();
  private String lambdaBeingRead = "";

  private PluginCheck(Set<String> rivals) {
    super(Opcodes.ASM9);
    this.rivals = rivals;
  }

  /**
   * Such as {@code uses AtomicInteger}.
   *
   * @param code the class of a variant's factory, or of a subject's definition
   * @param rivals the names of variants that are not in use
   */
  static Optional<String> bypass(Class<?> code, Set<String> rivals) {
    PluginCheck check = new PluginCheck(rivals);
    check.readFrom(code);
    return check.findings.stream().findFirst().map(finding -> "uses " + finding);
  }

  private void readFrom(Class<?> code) {
    // A lambda has no class file of its own.
    Class<?> first = code.isHidden() ? code.getNestHost() : code;
    ClassLoader loader = Objects.requireNonNull(first.getClassLoader());
    follow(new Part(Type.getInternalName(first), ""));
    while (!unread.isEmpty()) {
      Part part = unread.remove();
      String file = part.type() + ".class";
      if (file.startsWith("org/lockbench/")
          && String.valueOf(loader.getResource(file)).equals(LIBRARY + file)) {
        continue;
      }
      try (InputStream in = loader.getResourceAsStream(file)) {
        if (in != null) {
          lambdaBeingRead = part.lambda();
          new ClassReader(in).accept(this, ClassReader.SKIP_DEBUG);
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private void follow(Part part) {
    String type = part.type();
    if (CONCURRENT.matcher(type).matches()) {
      findings.add(type.substring(type.lastIndexOf('/') + 1));
    } else if (!JDK.matcher(type).matches() && seen.add(part)) {
      unread.add(part);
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
  public @Nullable MethodVisitor visitMethod(
      int access,
      String name,
      String type,
      @Nullable String signature,
      String @Nullable [] thrown) {
    if ((access & Opcodes.ACC_SYNCHRONIZED) != 0) {
      findings.add("synchronized");
    }
    return Part.lambdaOf(name).equals(lambdaBeingRead) ? new Body() : null;
  }

  private final class Body extends MethodVisitor {
    private boolean awaitsVariantName;
    private boolean inRival;

    Body() {
      super(Opcodes.ASM9);
    }

    @Override
    public void visitTypeInsn(int opcode, String type) {
      awaitsVariantName = opcode == Opcodes.NEW && type.equals(VARIANT);
    }

    @Override
    public void visitLdcInsn(Object constant) {
      inRival |= awaitsVariantName && constant instanceof String name && rivals.contains(name);
      awaitsVariantName = false;
    }

    @Override
    public void visitInsn(int opcode) {
      if (opcode == Opcodes.MONITORENTER) {
        findings.add("synchronized");
      }
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String method, String descriptor, boolean isInterface) {
      reach(new Part(owner, ""));
      inRival &= !(owner.equals(VARIANT) && method.equals("<init>"));
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String field, String descriptor) {
      reach(new Part(owner, ""));
    }

    @Override
    public void visitInvokeDynamicInsn(
        String method, String descriptor, Handle bootstrap, Object... arguments) {
      for (Object argument : arguments) {
        if (argument instanceof Handle target) {
          reach(new Part(target));
        }
      }
    }

    private void reach(Part part) {
      awaitsVariantName = false;
      if (!inRival) {
        follow(part);
      }
    }
  }
}
