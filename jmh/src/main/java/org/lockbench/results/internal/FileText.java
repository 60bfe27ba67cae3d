package org.lockbench.results.internal;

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
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.lockbench.results.UnusableInputException;

/** Turns a file into text, whichever shell or editor saved it. */
public final class FileText {
  private static final int MAX_BYTES = Limits.FILE_MEGABYTES << 20;
  private static final int LARGE_BYTES = 16 << 20;
  private static final int START_BYTES = 1 << 16;
  private static final ByteOrderMark[] MARKS = {
    ByteOrderMark.UTF_8,
    ByteOrderMark.UTF_16LE,
    ByteOrderMark.UTF_16BE,
    ByteOrderMark.UTF_32LE,
    ByteOrderMark.UTF_32BE
  };
  private static final char UNDECODABLE = '\uFFFD';

  private FileText() {}

  public static String read(Path file) {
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

  /** The start of a file that is too large to hold as text for no reason, or else nothing. */
  public static String startIfLarge(Path file) {
    try {
      refuseIfLarge(file, Files.size(file));
      if (Files.size(file) < LARGE_BYTES) {
        return "";
      }
      try (InputStream in = Files.newInputStream(file)) {
        return decode(in.readNBytes(START_BYTES));
      }
    } catch (IOException e) {
      throw unreadable(file, e);
    }
  }

  public static UnusableInputException unreadable(Path path, IOException failure) {
    String cause = "cannot be read: " + failure.getMessage();
    if (failure instanceof NoSuchFileException) {
      cause = "no such file or folder";
    } else if (failure instanceof AccessDeniedException) {
      cause = "permission denied";
    }
    return new UnusableInputException(path + ": " + cause);
  }

  public static UnusableInputException faultAt(String file, long line, String cause) {
    return new UnusableInputException(file + ", line " + line + ": " + cause);
  }

  private static void refuseIfLarge(Path file, long bytes) {
    if (bytes > MAX_BYTES) {
      throw new UnusableInputException(
          file + ": larger than the limit of " + Limits.FILE_MEGABYTES + " MB");
    }
  }

  public static String decode(byte[] bytes) throws IOException {
    try (BOMInputStream in =
        BOMInputStream.builder().setByteArray(bytes).setByteOrderMarks(MARKS).get()) {
      Charset charset = in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : unmarked(bytes);
      int start = in.hasBOM() ? in.getBOM().length() : 0;
      String text = new String(bytes, start, bytes.length - start, charset);
      return charset.equals(UTF_8) && isLegacyText(text)
          ? new String(bytes, start, bytes.length - start, Charset.forName("windows-1252"))
          : text;
    }
  }

  /** One damaged character in text that is otherwise UTF-8 does not count. */
  private static boolean isLegacyText(String asUtf8) {
    return asUtf8.indexOf(UNDECODABLE) >= 0
        && asUtf8.chars().noneMatch(c -> c > 0x7f && c != UNDECODABLE);
  }

  /** Without a mark, UTF-16 shows in the zero half of a first ASCII character. */
  private static Charset unmarked(byte[] bytes) {
    if (bytes.length < 2 || (bytes[0] == 0) == (bytes[1] == 0)) {
      return UTF_8;
    }
    return bytes[0] == 0 ? UTF_16BE : UTF_16LE;
  }
}
