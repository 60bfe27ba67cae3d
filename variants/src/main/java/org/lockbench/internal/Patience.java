package org.lockbench.internal;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.LongSupplier;

/**
 * Runs a plug-in's code under a deadline. A thread cannot be stopped, so the code gets one of its
 * own, which is left behind if it hangs and keeps no JVM alive.
 */
public final class Patience {
  private static final String PROPERTY = "lockbench.deadline";
  private static final Duration USUAL = Duration.ofSeconds(60);

  /** Its stack trace is that of the thread that hangs. The other threads' are suppressed in it. */
  static final class Hang extends Exception {
    private Hang(Duration deadline, Thread hung) {
      super("it hung, and was given up after " + deadline.toSeconds() + " s");
      setStackTrace(hung.getStackTrace());
      Thread.getAllStackTraces()
          .forEach(
              (thread, frames) -> {
                if (!thread.equals(hung) && frames.length > 0) {
                  Throwable other = new Throwable("the thread " + thread.getName());
                  other.setStackTrace(frames);
                  addSuppressed(other);
                }
              });
    }
  }

  private Patience() {}

  /** The deadline that the user has put in place of all of ours, if any. */
  public static Optional<Duration> chosen() {
    String seconds = System.getProperty(PROPERTY);
    if (seconds != null && !seconds.matches("[1-9]\\d{0,8}")) {
      throw new UsageException(
          "-D" + PROPERTY + " must be a number of seconds, not '" + seconds + "'");
    }
    return Optional.ofNullable(seconds).map(Long::parseLong).map(Duration::ofSeconds);
  }

  /** As {@link #call(Callable, LongSupplier)}, for a task that shows no progress until it ends. */
  public static <T> T call(Callable<T> task) throws ExecutionException {
    return call(task, () -> 0);
  }

  /**
   * Waits for the task's result.
   *
   * @param progress the deadline starts again whenever this changes
   * @throws ExecutionException whose cause is whatever the task threw, or says that it hung
   */
  public static <T> T call(Callable<T> task, LongSupplier progress) throws ExecutionException {
    Duration deadline = chosen().orElse(USUAL);
    FutureTask<T> result = new FutureTask<>(task);
    Thread thread = new Thread(result, "lockbench-plug-in");
    thread.setDaemon(true);
    thread.start();
    long seen = progress.getAsLong();
    // Waits are counted, and not the clock, so that a suspension of this JVM costs only one.
    for (long idleSeconds = 0; idleSeconds < deadline.toSeconds(); ) {
      try {
        return result.get(1, TimeUnit.SECONDS);
      } catch (TimeoutException stillRunning) {
        long now = progress.getAsLong();
        idleSeconds = now == seen ? idleSeconds + 1 : 0;
        seen = now;
      } catch (InterruptedException e) {
        thread.interrupt();
        Thread.currentThread().interrupt();
        throw new CancellationException("interrupted while waiting for a plug-in");
      }
    }
    Hang hang = new Hang(deadline, thread);
    thread.interrupt();
    throw new ExecutionException(hang);
  }
}
