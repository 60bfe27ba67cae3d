package org.lockbench.duel.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import org.lockbench.duel.internal.guest.Guest;
import org.lockbench.duel.internal.guest.Note;

/** A JVM on a jar's class path, and the link to it. All that goes wrong is a GuestFailure. */
final class GuestJvm implements AutoCloseable {
  private static final int LOG_BYTES = 64 << 10;

  /** As long as JMH waits for a fork's shutdown hooks. */
  private static final Duration TO_EXIT = Duration.ofSeconds(30);

  private record Link(Socket socket, DataInputStream in, DataOutputStream out) {}

  private final Note brief;
  private final Path log;
  private final ServerSocket door;
  private final Process process;
  private @Nullable Link link;

  GuestJvm(Workspace workspace, JmhJar jar, String java, List<String> flags, Note brief) {
    this.brief = brief;
    String classPath =
        Stream.concat(Stream.of(workspace.guests()), jar.classPath().stream())
            .map(Path::toString)
            .collect(joining(File.pathSeparator));
    try {
      log = Files.createTempFile(workspace.root(), "fork-", ".log");
      door = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
      List<String> command = new ArrayList<>(List.of(java));
      command.addAll(flags);
      command.addAll(List.of("-cp", classPath, Guest.class.getName(), "" + door.getLocalPort()));
      process =
          new ProcessBuilder(command)
              .redirectErrorStream(true)
              .redirectOutput(log.toFile())
              .start();
    } catch (IOException e) {
      throw new GuestFailure("its JVM cannot be started: " + e.getMessage(), "");
    }
    // This ends the wait for a JVM that died before it came.
    var unused = process.onExit().thenRun(() -> IOUtils.closeQuietly(door));
  }

  long pid() {
    return process.pid();
  }

  /** Over all its threads, in steps of the system's tick. */
  Duration cpuTime() {
    return process.info().totalCpuDuration().orElse(Duration.ZERO);
  }

  Note receive() {
    try {
      Note note = Note.read(link().in());
      if (note.is("failure")) {
        throw new GuestFailure(note.text("cause"), log());
      }
      return note;
    } catch (IOException e) {
      throw death();
    }
  }

  void send(int order) {
    try {
      link().out().write(order);
      link().out().flush();
    } catch (IOException e) {
      throw death();
    }
  }

  private Link link() throws IOException {
    if (link == null) {
      Socket socket = door.accept();
      door.close();
      socket.setTcpNoDelay(true);
      link =
          new Link(
              socket,
              new DataInputStream(new BufferedInputStream(socket.getInputStream())),
              new DataOutputStream(new BufferedOutputStream(socket.getOutputStream())));
      brief.write(link.out());
    }
    return link;
  }

  /** Lets its shutdown hooks run, which may remove what the benchmark made. */
  void exit() {
    send(Guest.EXIT);
    awaitExit();
  }

  private void awaitExit() {
    boolean unused =
        process
            .onExit()
            .thenApply(ended -> true)
            .completeOnTimeout(false, TO_EXIT.toSeconds(), TimeUnit.SECONDS)
            .join();
  }

  private GuestFailure death() {
    awaitExit();
    int code = process.destroyForcibly().onExit().join().exitValue();
    String output = log();
    // A JVM that never came has said why, such as that it knows no such flag.
    String why = link == null ? output.lines().limit(2).collect(joining(" ", ": ", "")) : "";
    return new GuestFailure("its JVM exited with code " + code + why, output);
  }

  private String log() {
    try (InputStream in = Files.newInputStream(log)) {
      in.skipNBytes(Math.max(0, Files.size(log) - LOG_BYTES));
      return new String(in.readNBytes(LOG_BYTES), UTF_8);
    } catch (IOException e) {
      return "Its output is lost: " + e + "\n";
    }
  }

  @Override
  public void close() {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    Process unused = process.destroyForcibly().onExit().join();
    if (link != null) {
      IOUtils.closeQuietly(link.socket());
    }
    boolean unusedToo = log.toFile().delete();
  }
}
