package org.lockbench.internal;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Puts into words what was thrown, by code that may be anybody's. */
public final class Throwables {
  /** Causes can form a ring. */
  private static final int DEEPEST = 50;

  private Throwables() {}

  /** The failure, and then its causes. */
  public static List<Throwable> chain(Throwable failure) {
    return Stream.iterate(failure, Objects::nonNull, Throwable::getCause).limit(DEEPEST).toList();
  }

  /** The first message that was written for users, or else the root cause with its class. */
  public static String describe(Throwable failure) {
    List<Throwable> chain = chain(failure);
    for (Throwable link : chain) {
      boolean speaks = link instanceof IllegalArgumentException || link instanceof Patience.Hang;
      if (speaks && link.getMessage() != null) {
        return link.getMessage();
      }
    }
    return chain.get(chain.size() - 1).toString();
  }

  public static String trace(Throwable failure) {
    StringWriter trace = new StringWriter();
    failure.printStackTrace(new PrintWriter(trace));
    return trace.toString();
  }
}
