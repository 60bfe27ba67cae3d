package org.lockbench.results;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Turns a file into text, whichever shell or editor saved it. */
final class FileText {
  private static final int MAX_BYTES = Limits.FILE_MEGABYTES << 20;
  private static final String BYTE_ORDER_MARK = "\uFEFF";
  private static final char UNDECODABLE = '\uFFFD';

  private FileText() {}

  static String read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      // A pipe has no size, so the limit is checked again on what was read.
      refuseIfLarge(file, Files.size(file));
      byte[] bytes = in.readNBytes(MAX_BYTES + 1);
      refuseIfLarge(file, bytes.length);
      return decode(bytes);
    } catch (IOException e) {
      throw unreadable(file, e);
    }
  }

  static UnusableInputException unreadable(Path path, IOException failure) {
    String cause = "cannot be read: " + failure.getMessage();
    if (failure instanceof NoSuchFileException) {
      cause = "no such file or folder";
    } else if (failure instanceof AccessDeniedException) {
      cause = "permission denied";
    }
    return new UnusableInputException(path + ": " + cause);
  }

  private static void refuseIfLarge(Path file, long bytes) {
    if (bytes > MAX_BYTES) {
      throw new UnusableInputException(
          file + ": larger than the limit of " + Limits.FILE_MEGABYTES + " MB");
    }
  }

  static String decode(byte[] bytes) {
    Charset charset = unicodeForm(bytes);
    String text = new String(bytes, charset);
    if (charset.equals(UTF_8) && text.indexOf(UNDECODABLE) >= 0 && !hasDecodedNonAscii(text)) {
      text = new String(bytes, Charset.forName("windows-1252"));
    }
    return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
  }

  private static boolean hasDecodedNonAscii(String text) {
    return text.chars().anyMatch(c -> c > 0x7f && c != UNDECODABLE);
  }

  /** UTF-16 shows in its byte order mark, or in the zero half of a first ASCII character. */
  private static Charset unicodeForm(byte[] bytes) {
    if (bytes.length < 2) {
      return UTF_8;
    }
    int first = Byte.toUnsignedInt(bytes[0]);
    int second = Byte.toUnsignedInt(bytes[1]);
    if ((first == 0xff && second == 0xfe) || (first != 0 && second == 0)) {
      return UTF_16LE;
    }
    return (first == 0xfe && second == 0xff) || (first == 0 && second != 0) ? UTF_16BE : UTF_8;
  }
}
