package org.lockbench.checks;

import java.io.PrintWriter;
import java.io.Serializable;
import java.io.StringWriter;
import org.lockbench.shmem.InvariantViolation;

/**
 * How a job ended.
 *
 * @param count the samples, schedules or operations that ran
 * @param finding one line
 * @param evidence the outcomes, the interleaving or the stacks
 */
record Result(Status status, long count, String finding, String evidence) implements Serializable {
  enum Status {
    PASSED,
    SKIPPED,
    /** Nothing went wrong, but the threads raced too seldom for that to mean anything. */
    INCONCLUSIVE,
    /** The variant gave a wrong outcome or hung. Only this catches a seeded bug. */
    WRONG,
    /** The check could not be made. */
    ERROR
  }

  /** In evidence, this parts a short account from the whole one. */
  static final String END_OF_SCREEN = "\n\n--- In full ---\n";

  static final Result NEVER_RAN = error("it was expected, and never ran", "");

  static Result passed(long count) {
    return new Result(Status.PASSED, count, "", "");
  }

  static Result skipped(String reason) {
    return new Result(Status.SKIPPED, 0, reason, "");
  }

  static Result inconclusive(String reason) {
    return new Result(Status.INCONCLUSIVE, 0, reason, "");
  }

  static Result wrong(String finding, String evidence) {
    return new Result(Status.WRONG, 0, finding, evidence);
  }

  static Result error(String finding, String evidence) {
    return new Result(Status.ERROR, 0, finding, evidence);
  }

  static Result of(Runnable script) {
    try {
      script.run();
      return passed(1);
    } catch (RuntimeException | AssertionError e) {
      return thrown(e);
    }
  }

  static Result thrown(Throwable thrown) {
    return thrown(thrown, stackTrace(thrown));
  }

  /** For what the code under test threw. A class that fails to link says nothing about locking. */
  static Result thrown(Throwable thrown, String evidence) {
    if (thrown instanceof InvariantViolation) {
      return wrong(String.valueOf(thrown.getMessage()), evidence);
    }
    return thrown instanceof RuntimeException || thrown instanceof AssertionError
        ? wrong(thrown.toString(), evidence)
        : error(thrown.toString(), evidence);
  }

  static String stackTrace(Throwable thrown) {
    StringWriter trace = new StringWriter();
    thrown.printStackTrace(new PrintWriter(trace));
    return trace.toString();
  }

  /** The part of the evidence to show first. */
  String screen() {
    return evidence.split(END_OF_SCREEN, 2)[0];
  }

  Result withCount(long newCount) {
    return new Result(status, newCount, finding, evidence);
  }

  /** The status in one word, which is {@code success} for a pass. */
  String verdict(String success) {
    return switch (status) {
      case PASSED -> success;
      case SKIPPED -> "skipped";
      case INCONCLUSIVE -> "INCONCLUSIVE";
      case WRONG, ERROR -> "FAILED";
    };
  }

  boolean passed() {
    return status == Status.PASSED;
  }

  boolean inconclusive() {
    return status == Status.INCONCLUSIVE;
  }

  boolean failed() {
    return status == Status.WRONG || status == Status.ERROR;
  }
}
