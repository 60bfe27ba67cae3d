package org.lockbench.compare.internal;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.lockbench.compare.Row;
import org.lockbench.compare.Verdict;
import org.lockbench.compare.internal.ExplanationEvidence.Move;
import org.lockbench.results.Host;
import org.lockbench.results.ResultSet;

/**
 * Says in one sentence why a variant won, lost or tied, from verdicts and counters alone.
 *
 * <p>"Because" is kept for waits that {@link ExplanationEvidence} accepts as causes. Anything else
 * that was seen, the size of groups included, is only stated.
 */
public final class Explanation {
  private static final double MOST_OF_IT = 0.5;

  /** Below this mean size, fewer than one group in ten had a second member. */
  private static final double LEADER_ALONE = 1.1;

  private static final int MOST_MOVES = 2;
  private static final MathContext TWO_DIGITS = new MathContext(2);
  private static final String ALONE = "its groups held the leader alone";

  private final List<ExplanationEvidence> columns;

  private Explanation(List<Row> rows, int cpus) {
    columns =
        rows.stream()
            .sorted(Comparator.comparingInt(Row::threads))
            .map(row -> new ExplanationEvidence(row, cpus))
            .toList();
  }

  /**
   * Explains one variant against its baseline.
   *
   * @param rows their measured throughput in one setting, a row for each thread count; not empty
   * @param change what the patch does, to follow "The patch "; empty if unknown
   * @param run which says how many CPUs there were
   */
  public static String of(List<Row> rows, String change, ResultSet run) {
    Row any = rows.get(0);
    String opening =
        change.isEmpty()
            ? "Against " + any.baselineName() + ", " + any.candidateName() + " "
            : "The patch " + change + ", and ";
    return opening + new Explanation(rows, cpus(run)).outcome() + ".";
  }

  private static int cpus(ResultSet run) {
    Host host = run.host();
    Integer cpus = host == null ? null : host.logicalCpus();
    return cpus == null || cpus < 1 ? Integer.MAX_VALUE : cpus;
  }

  private String outcome() {
    List<ExplanationEvidence> told = new ArrayList<>();
    mostTelling(Verdict.BETTER).ifPresent(told::add);
    mostTelling(Verdict.WORSE).ifPresent(told::add);
    if (told.stream().noneMatch(Explanation::contended)) {
      // One thread says nothing about a lock under contention.
      columns.stream()
          .filter(column -> told.isEmpty() || contended(column))
          .max(
              Comparator.comparing(Explanation::contended)
                  .thenComparing(column -> column.row().verdict() == Verdict.SAME)
                  .thenComparingInt(column -> column.row().threads()))
          .filter(column -> !why(column).isEmpty())
          .ifPresent(told::add);
    }
    if (told.isEmpty()) {
      return listed(others(told));
    }
    String outcome =
        told.stream()
            .map(column -> verb(column.row().verdict()) + " " + place(column) + why(column))
            .collect(joining(", but "));
    List<String> others = others(told);
    return others.isEmpty() ? outcome : outcome + "; it " + listed(others);
  }

  private Optional<ExplanationEvidence> mostTelling(Verdict verdict) {
    return columns.stream()
        .filter(column -> column.row().verdict() == verdict)
        .max(
            Comparator.comparing(Explanation::contended)
                .thenComparing(column -> !column.causes().isEmpty())
                .thenComparingDouble(
                    column -> Math.abs(Math.log(column.row().estimate().speedup()))));
  }

  /** The columns that get no reason of their own, verdict by verdict. */
  private List<String> others(List<ExplanationEvidence> told) {
    List<String> clauses = new ArrayList<>();
    for (Verdict verdict : Verdict.values()) {
      List<String> places =
          columns.stream()
              .filter(column -> column.row().verdict() == verdict && !told.contains(column))
              .map(column -> place(column) + (leaderAlone(column) ? " (" + ALONE + ")" : ""))
              .toList();
      if (!places.isEmpty()) {
        boolean again = told.stream().anyMatch(column -> column.row().verdict() == verdict);
        String verb = verb(verdict);
        String also = verb.startsWith("is ") ? verb.replace("is ", "is also ") : "also " + verb;
        clauses.add((again ? also : verb) + " " + listed(places));
      }
    }
    return clauses;
  }

  private static String why(ExplanationEvidence column) {
    Verdict verdict = column.row().verdict();
    if (!column.countsWaits()) {
      return verdict == Verdict.UNDECIDED ? "" : ", with no count of waits to say why";
    }
    String groups = groups(column);
    String remark = groups.isEmpty() ? "" : " (" + groups + ")";
    return remark
        + switch (verdict) {
          case BETTER, WORSE -> whyItDiffers(column);
          case SAME -> whyItTies(column);
          case UNDECIDED -> whatWasSeen(column);
        };
  }

  private static String whyItDiffers(ExplanationEvidence column) {
    boolean won = column.row().verdict() == Verdict.BETTER;
    if (!contended(column) && column.neitherWaits()) {
      return ", where nothing waits, so its uncontended path is " + (won ? "cheaper" : "dearer");
    }
    if (!column.hasEnoughForks()) {
      return ", with too few forks to say why";
    }
    List<Move> causes = column.causes();
    List<Move> objections = column.objections();
    if (!causes.isEmpty()) {
      return (column.explainedPart() >= MOST_OF_IT ? " because " : " partly because ")
          + moved(causes, true)
          + (objections.isEmpty() ? "" : ", though " + moved(objections.subList(0, 1), false));
    }
    if (!objections.isEmpty()) {
      return " although " + moved(objections, true) + ", so the waits do not explain it";
    }
    return (won && column.baselineHardlyWaits()
            ? " with next to no waiting to remove, so no wait counter explains it"
            : ", which no wait counter explains")
        + (column.groupSize().isEmpty() ? " (cache-line traffic is not counted)" : "");
  }

  private static String whyItTies(ExplanationEvidence column) {
    List<Move> moves = column.moves();
    if (moves.isEmpty()) {
      return column.hasEnoughForks() && !column.baselineHardlyWaits()
          ? ", where it made no clear difference to the waiting"
          : whatWasSeen(column);
    }
    boolean oneWay = moves.stream().map(move -> move.saving() > 0).distinct().count() == 1;
    if (oneWay) {
      return " although " + moved(moves, true);
    }
    Move fall = moves.stream().filter(move -> move.saving() > 0).findFirst().orElseThrow();
    Move rise = moves.stream().filter(move -> move.saving() < 0).findFirst().orElseThrow();
    return ", where " + moved(List.of(fall), true) + " but " + moved(List.of(rise), false);
  }

  private static String whatWasSeen(ExplanationEvidence column) {
    if (!column.moves().isEmpty()) {
      return ", where " + moved(column.moves(), true);
    }
    return column.baselineHardlyWaits() ? ", with next to no waiting to remove" : "";
  }

  private static String groups(ExplanationEvidence column) {
    if (column.groupSize().isEmpty()) {
      return "";
    }
    return leaderAlone(column)
        ? ALONE
        : "its groups averaged " + figure(column.groupSize().getAsDouble()) + " backends";
  }

  private static boolean leaderAlone(ExplanationEvidence column) {
    return column.groupSize().orElse(Double.NaN) < LEADER_ALONE;
  }

  /** Such as "spins fell from 0.46 to 0.021 per operation and parks from 0.2 to 0.1". */
  private static String moved(List<Move> moves, boolean withUnit) {
    List<String> parts = new ArrayList<>();
    String lastVerb = "";
    for (Move move : moves.subList(0, Math.min(MOST_MOVES, moves.size()))) {
      String verb = move.saving() > 0 ? " fell" : " rose";
      parts.add(
          "%s%s from %s to %s%s"
              .formatted(
                  move.kind().plural(),
                  verb.equals(lastVerb) ? "" : verb,
                  figure(move.before()),
                  figure(move.after()),
                  withUnit && parts.isEmpty() ? " per operation" : ""));
      lastVerb = verb;
    }
    return listed(parts);
  }

  private static String figure(double value) {
    return BigDecimal.valueOf(value).round(TWO_DIGITS).stripTrailingZeros().toPlainString();
  }

  private static boolean contended(ExplanationEvidence column) {
    return column.row().threads() > 1;
  }

  private String place(ExplanationEvidence column) {
    int threads = column.row().threads();
    if (!column.row().oversubscribed()) {
      return threads == 1 ? "on 1 thread" : "on " + threads + " threads";
    }
    long crowds = columns.stream().filter(other -> other.row().oversubscribed()).count();
    return crowds == 1 ? "in a crowd" : "in a crowd of " + threads;
  }

  private static String verb(Verdict verdict) {
    return switch (verdict) {
      case BETTER -> "wins";
      case WORSE -> "loses";
      case SAME -> "ties";
      case UNDECIDED -> "is undecided";
    };
  }

  private static String listed(List<String> items) {
    int last = items.size() - 1;
    return last == 0
        ? items.get(0)
        : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
  }
}
