package org.lockbench.checks.internal.ordering;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import org.lockbench.shmem.SharedRecord;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;

/**
 * Loads all but the JDK a second time, with hooks. The classes that benchmarks and stress tests run
 * are never changed, so they pay nothing for the checker.
 */
public final class HookingLoader extends ClassLoader {
  private static final String NAME = "lockbench-ordering";

  /** The seams themselves, and our checks, whose Java fields only keep the score. */
  private static final List<String> UNWATCHED =
      List.of("org.lockbench.backend.", "org.lockbench.shmem.", "org.lockbench.checks.");

  /** Reads class files and resources from the source, which loads nothing for it. */
  public HookingLoader(ClassLoader source) {
    super(NAME, source);
  }

  /** By name, since a loaded class sees a second copy of this one. */
  public static boolean hasLoaded(Class<?> type) {
    return type.getClassLoader() != null && NAME.equals(type.getClassLoader().getName());
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) {
      return loaded;
    }
    try {
      return getPlatformClassLoader().loadClass(name);
    } catch (ClassNotFoundException notOfTheJdk) {
      ClassReader reader =
          read(name.replace('.', '/')).orElseThrow(() -> new ClassNotFoundException(name));
      ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
      reader.accept(rewriter(name, writer), 0);
      byte[] code = writer.toByteArray();
      return defineClass(name, code, 0, code.length);
    }
  }

  private ClassVisitor rewriter(String name, ClassWriter writer) {
    if (name.equals(SharedRecord.class.getName())) {
      return new AccessorRewriter(writer);
    }
    boolean watched = UNWATCHED.stream().noneMatch(name::startsWith);
    return new FenceRewriter(watched ? new SharingWatch(writer, this::read) : writer);
  }

  private Optional<ClassReader> read(String internalName) {
    try (InputStream in = getParent().getResourceAsStream(internalName + ".class")) {
      return in == null ? Optional.empty() : Optional.of(new ClassReader(in));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
