package org.lockbench.benchmarks.internal;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.Socket;
import org.lockbench.shmem.InvariantViolation;

/**
 * The line between a runner and one fork. The fork says its process id, and from then on answers
 * each order once, with the order's result or with a failure.
 */
public final class TurnLink implements Closeable {
  /** What a runner can ask for. */
  public enum Order {
    /** Takes a {@link TurnBrief}, and replaces whatever was built before. */
    BUILD,
    /**
     * Takes a {@link Turn}, and gives the nanoseconds that a running thread spent on an operation.
     */
    TURN,
    /** Gives the {@link TurnTally} since the last one. */
    TALLY,
    /** Gives the milliseconds spent compiling so far. */
    COMPILE_TIME,
    /** Waits until the JIT is idle. */
    SETTLE,
    /** Gives the names and the CPU nanoseconds of the threads that the variant has started. */
    STRAY_THREADS,
    /** Checks the invariants and the placement. */
    CHECK,
    /** Begins another iteration, after a check. */
    BEGIN,
    FINISH
  }

  /** The body of an order or of an answer. */
  public interface Message {
    Message EMPTY = out -> {};

    void write(DataOutput out) throws IOException;
  }

  /** What a fork threw. */
  public static final class Failure extends IOException {
    private final boolean violation;
    private final String trace;

    private Failure(String message, boolean violation, String trace) {
      super(message);
      this.violation = violation;
      this.trace = trace;
    }

    public boolean isViolation() {
      return violation;
    }

    public String trace() {
      return trace;
    }
  }

  /** {@code writeUTF} takes 65,535 bytes, and a character may need three. */
  private static final int LONGEST_TEXT = 20_000;

  private final Socket socket;
  private final DataInputStream in;
  private final DataOutputStream out;

  public TurnLink(Socket socket) throws IOException {
    this.socket = socket;
    socket.setTcpNoDelay(true);
    in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
    out = new DataOutputStream(new BufferedOutputStream(socket.getOutputStream()));
  }

  public void order(Order order, Message body) throws IOException {
    out.writeUTF(order.name());
    body.write(out);
    out.flush();
  }

  /** Waits for an answer, and returns the stream from which to read its body. */
  public DataInput awaitAnswer() throws IOException {
    if (!in.readBoolean()) {
      throw new Failure(in.readUTF(), in.readBoolean(), in.readUTF());
    }
    return in;
  }

  Order awaitOrder() throws IOException {
    return Order.valueOf(in.readUTF());
  }

  /** The body of the last order. */
  DataInput body() {
    return in;
  }

  synchronized void answer(Message body) throws IOException {
    out.writeBoolean(true);
    body.write(out);
    out.flush();
  }

  /** Any thread may call this, since the others may wait for ever on a lock that it holds. */
  synchronized void answer(Throwable failure) throws IOException {
    StringWriter trace = new StringWriter();
    failure.printStackTrace(new PrintWriter(trace));
    boolean violation = failure instanceof InvariantViolation;
    boolean speaks = failure.getMessage() != null && (violation || !(failure instanceof Error));
    out.writeBoolean(false);
    out.writeUTF(clipped(speaks ? String.valueOf(failure.getMessage()) : failure.toString()));
    out.writeBoolean(violation);
    out.writeUTF(clipped(trace.toString()));
    out.flush();
  }

  static String clipped(String text) {
    return text.substring(0, Math.min(text.length(), LONGEST_TEXT));
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
