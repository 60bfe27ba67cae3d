package org.lockbench.internal;

import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** A plug-in's code threw or hung. The message names its jar, and the cause has the details. */
public final class PluginFailure extends RuntimeException {
  private static final String LOADER_PREFIX = "plug-in ";

  private PluginFailure(String message, Throwable thrown) {
    super(message, thrown);
  }

  /** Reads "{@code problem}: cause". A plug-in that refuses an argument reports bad usage. */
  public static RuntimeException of(String problem, Throwable thrown) {
    return thrown instanceof IllegalArgumentException
        ? asUsage(problem, thrown)
        : new PluginFailure(problem + ": " + Throwables.describe(thrown), thrown);
  }

  /** The same, for a plug-in that is unusable as a whole. Our own refusals need no details. */
  public static UsageException asUsage(String problem, Throwable thrown) {
    String message = problem + ": " + Throwables.describe(thrown);
    return new UsageException(
        message, thrown instanceof UsageException ? thrown : new PluginFailure(message, thrown));
  }

  /** Every frame of a stack trace carries the name of its class loader, and so of its jar. */
  public static String loaderName(Path jar) {
    return LOADER_PREFIX + jar;
  }

  /** For a failure that nobody foresaw: blames the plug-in whose code it came through, if any. */
  public static Optional<RuntimeException> tracedFrom(Throwable thrown) {
    return Throwables.chain(thrown).stream()
        .flatMap(link -> Stream.of(link.getStackTrace()))
        .map(frame -> String.valueOf(frame.getClassLoaderName()))
        .filter(loader -> loader.startsWith(LOADER_PREFIX))
        .findFirst()
        .map(plugin -> of(plugin + " failed", thrown));
  }
}
