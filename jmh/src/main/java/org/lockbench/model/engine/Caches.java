package org.lockbench.model.engine;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lockbench.model.Machine;

/**
 * Coherence between the cores' caches. They are boundless and start warm: until a line is first
 * written, every core in use has a copy.
 */
final class Caches {
  private final Prices prices;
  private final int wordShift;
  private final int sockets;
  private final Holders atStart;

  /** By socket, its own cores and those of all the others. Cores are dealt out in turn. */
  private final Holders near;

  private final Holders far;
  private final @Nullable Line[] byNumber;
  private final List<Line> written = new ArrayList<>();

  Caches(Machine machine, Prices prices, int threads, int words) {
    this.prices = prices;
    int wordsPerLine = machine.lineBytes() / Integer.BYTES;
    wordShift = Integer.numberOfTrailingZeros(wordsPerLine);
    byNumber = new Line[(words >> wordShift) + 1];
    sockets = machine.sockets();
    int cores = machine.cores();
    near = new Holders(sockets, cores);
    far = new Holders(sockets, cores);
    atStart = new Holders(Line.FIRST_WORD + wordsPerLine, cores);
    for (int core = 0; core < cores; core++) {
      for (int socket = 0; socket < sockets; socket++) {
        (core % sockets == socket ? near : far).add(socket, core);
      }
    }
    for (int core = 0; core < Math.min(threads, cores); core++) {
      atStart.add(Line.WHOLE, core);
      for (int word = 0; word < wordsPerLine; word++) {
        atStart.add(Line.FIRST_WORD + word, core);
      }
    }
  }

  /** Null for a read of a line that nobody has written. */
  @Nullable Line lineOf(int word, Access access) {
    int number = word >> wordShift;
    if (byNumber[number] == null && access != Access.READ) {
      Line line = new Line(number, 1 << wordShift, new Holders(atStart));
      byNumber[number] = line;
      written.add(line);
    }
    return byNumber[number];
  }

  List<Line> written() {
    return written;
  }

  /** How long this miss would take if nobody else wanted the line. */
  long latency(Line line, int core, Access access) {
    return isRemote(line, core, access) ? prices.remoteTransfer() : prices.transfer();
  }

  /** A reader needs the nearest copy, and a writer an answer from the farthest. */
  private boolean isRemote(Line line, int core, Access access) {
    int socket = core % sockets;
    return access == Access.READ
        ? !line.holders.intersects(Line.WHOLE, near, socket)
        : line.holders.intersects(Line.WHOLE, far, socket);
  }

  /**
   * Serves a request: the line leaves its holders now, and takes half of a miss to arrive.
   *
   * @param distance this miss's length, against the usual one
   */
  void transfer(Line line, int core, Access access, long now, double distance) {
    long latency = latency(line, core, access);
    long way = (long) (distance * latency / 2);
    boolean cleanCopy = access == Access.READ && !line.modified;
    line.arrivesAt = now + way;
    // The next request is passed on when this one is acknowledged, which takes longer from afar.
    double stretch = distance * latency / Math.max(1, prices.transfer());
    long keep = (long) (stretch * prices.keep());
    line.keptUntil = access == Access.READ ? now : line.arrivesAt + keep;
    line.runsUntil = line.arrivesAt + (long) (stretch * prices.atomicRun());
    line.freeAt =
        cleanCopy ? now + Math.min(way, prices.copy()) : line.arrivesAt + Math.min(keep, way);
    line.modified = false;
    line.holders.grant(Line.WHOLE, core, access);
  }

  /**
   * Counts a transfer as false sharing until its core, while it has the line, touches a word that
   * it would have had to fetch even if each word were a line.
   */
  static void classify(Line line, int word, int core, Access access, boolean transferred) {
    int offset = word - line.firstWord;
    if (transferred) {
      line.transfers++;
      line.falseTransfers++;
      line.transfersByWord[offset]++;
      line.holders.add(Line.SUSPECTS, core);
    }
    if (transferred || access != Access.READ) {
      line.wordsInvolved |= 1 << offset;
    }
    if (!line.holders.allow(Line.FIRST_WORD + offset, core, access)) {
      line.holders.grant(Line.FIRST_WORD + offset, core, access);
      // The count is zero if the suspect came before the window.
      if (line.holders.has(Line.SUSPECTS, core) && line.falseTransfers > 0) {
        line.falseTransfers--;
      }
      line.holders.remove(Line.SUSPECTS, core);
    }
  }
}
