package org.lockbench.reproduce;

/**
 * How a mail's clients become threads on this machine.
 *
 * @param original whether to keep the mail's counts, instead of its clients per hardware thread
 */
record Scale(int cpus, boolean original) {
  private static final int MAX_THREADS = 1024;

  /** A contended figure keeps at least two threads, and an uncontended one keeps its one. */
  int threads(Mail mail, int clients) {
    if (original || clients == 1) {
      return clients;
    }
    long scaled = Math.round((double) clients * cpus / mail.machine().hardwareThreads());
    return (int) Math.max(2, Math.min(scaled, MAX_THREADS));
  }

  /** Whether as many backends run at once here as did in the mail. */
  boolean reaches(Mail mail, int clients) {
    return Math.min(cpus, threads(mail, clients)) >= Math.min(clients, mail.machine().cores());
  }
}
