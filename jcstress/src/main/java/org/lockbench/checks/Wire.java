package org.lockbench.checks;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.Base64;

/** One job or result to a line, between the harness and a worker of the same build. */
final class Wire {
  /** Sets a message apart from whatever the worker's JVM prints. */
  private static final String PREFIX = "lockbench:";

  private Wire() {}

  static boolean isMessage(String line) {
    return line.startsWith(PREFIX);
  }

  static String encode(Serializable message) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(message);
    }
    return PREFIX + Base64.getEncoder().encodeToString(bytes.toByteArray());
  }

  static <T> T decode(String line, Class<T> type) throws IOException {
    byte[] bytes = Base64.getDecoder().decode(line.substring(PREFIX.length()));
    try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
      return type.cast(in.readObject());
    } catch (ClassNotFoundException e) {
      throw new IOException("the harness and its worker are different builds", e);
    }
  }
}
