package org.lockbench.benchmarks.internal;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lockbench.internal.UsageException;

/** Sets of CPUs as Linux writes them, such as {@code 0-3,8}. */
final class CpuList {
  /** The most that a Linux kernel can be built for. */
  static final int MAX_CPUS = 8192;

  private static final Pattern ITEM = Pattern.compile("(\\d+)(?:-(\\d+))?");

  private CpuList() {}

  static BitSet parse(String text) {
    BitSet cpus = new BitSet();
    for (String item : text.split(",", -1)) {
      Matcher range = ITEM.matcher(item.strip());
      if (!range.matches()) {
        throw new UsageException(
            "--cpus takes numbers and ranges such as 0-3,8, not '"
                + text.replaceAll("\\R", " ")
                + "'");
      }
      int first = cpu(range.group(1));
      int last = range.group(2) == null ? first : cpu(range.group(2));
      if (last < first) {
        throw new UsageException("--cpus takes ranges that rise, not '" + range.group() + "'");
      }
      cpus.set(first, last + 1);
    }
    return cpus;
  }

  private static int cpu(String digits) {
    if (new BigInteger(digits).compareTo(BigInteger.valueOf(MAX_CPUS)) >= 0) {
      throw new UsageException(
          "--cpus takes numbers from 0 to " + (MAX_CPUS - 1) + ", not " + digits);
    }
    return Integer.parseInt(digits);
  }

  static String format(BitSet cpus) {
    StringJoiner items = new StringJoiner(",");
    int first = cpus.nextSetBit(0);
    while (first >= 0) {
      int last = cpus.nextClearBit(first) - 1;
      items.add(first == last ? String.valueOf(first) : first + "-" + last);
      first = cpus.nextSetBit(last + 1);
    }
    return items.toString();
  }
}
