package org.lockbench.duel.internal.guest;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.concurrent.Semaphore;

/**
 * The main class of a JVM on someone's class path. This package is compiled for Java 8, and uses
 * only what JMH has had since 1.19. It is copied class by class, so it must have no nested ones.
 */
public final class Guest {
  /** Any other byte from lockbench lets an iteration begin. */
  public static final int EXIT = 0;

  public static final int GO = 1;

  private final DataInputStream in;
  private final DataOutputStream out;
  private final Semaphore turns = new Semaphore(0);

  private Guest(Socket socket) throws IOException {
    socket.setTcpNoDelay(true);
    in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
    out = new DataOutputStream(new BufferedOutputStream(socket.getOutputStream()));
  }

  /** Takes the port on which lockbench listens. */
  public static void main(String[] args) throws IOException {
    Guest guest =
        new Guest(new Socket(InetAddress.getLoopbackAddress(), Integer.parseInt(args[0])));
    Note brief = Note.read(guest.in);
    new Thread(guest::listen, "lockbench-guest").start();
    try {
      if (brief.is("survey")) {
        GuestSurvey.answer(brief, guest);
      } else {
        GuestTrial.run(brief, guest);
      }
    } catch (Throwable thrown) {
      thrown.printStackTrace();
      guest.send(Note.of("failure").with("cause", rootOf(thrown)));
    }
  }

  /** JMH wraps what a benchmark threw, and carries it as a suppressed exception. */
  private static Throwable rootOf(Throwable thrown) {
    boolean wrapper =
        thrown.getClass().getName().startsWith("org.openjdk.jmh.runner.")
            || thrown instanceof ExceptionInInitializerError;
    if (wrapper && thrown.getSuppressed().length > 0) {
      return rootOf(thrown.getSuppressed()[0]);
    }
    Throwable cause = thrown.getCause();
    return wrapper && cause != null ? rootOf(cause) : thrown;
  }

  /** The link closes however lockbench ends, so no fork outlives it. */
  private void listen() {
    try {
      while (in.readByte() != EXIT) {
        turns.release();
      }
      System.exit(0);
    } catch (IOException closed) {
      Runtime.getRuntime().halt(1);
    }
  }

  void send(Note note) {
    try {
      note.write(out);
    } catch (IOException closed) {
      Runtime.getRuntime().halt(1);
    }
  }

  void awaitTurn() {
    turns.acquireUninterruptibly();
  }
}
