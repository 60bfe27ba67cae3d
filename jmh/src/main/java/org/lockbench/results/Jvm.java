package org.lockbench.results;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The JVM that measured a row. Each part is null where the file does not say. */
public record Jvm(@Nullable String jdk, @Nullable String name, @Nullable List<String> flags) {
  public static final Jvm UNKNOWN = new Jvm(null, null, null);
}
