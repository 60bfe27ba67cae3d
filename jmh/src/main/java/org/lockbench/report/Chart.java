package org.lockbench.report;

import java.util.List;
import org.lockbench.compare.Estimate;
import org.lockbench.compare.internal.ShownRange;

/** What charts.js draws. The names of the components are the keys that it reads. */
sealed interface Chart {
  /** A {@code hollow} rival is drawn open and dashed: it is a second run of the same one. */
  record Style(String colour, String shape, boolean hollow) {}

  /** A value, its interval, and the measurements behind it. Whatever is unknown is NaN. */
  record Mark(double value, double low, double high, List<Double> dots) {
    static Mark of(Estimate estimate, List<Double> dots) {
      ShownRange range = ShownRange.of(estimate);
      return new Mark(estimate.speedup(), range.low(), range.high(), dots);
    }
  }

  /** One line of a {@link Strips} chart. Strips in a row with the same heading show it once. */
  record Strip(String heading, String label, String note, Style style, Mark mark) {}

  /** What the horizontal axis of a {@link Strips} chart is for. */
  enum Scale {
    /** From zero, unless the values lie so far apart that they need logarithms. */
    AMOUNT,
    /** Around a line at 1. */
    RATIO,
    /** From 0 to 1. */
    SHARE,
    /** The dots are the percentiles named in {@code dotNames}. */
    PERCENTILES
  }

  /** Labelled rows along one horizontal axis. */
  record Strips(String axis, Scale scale, List<String> dotNames, List<Strip> strips)
      implements Chart {}

  record Point(int x, Mark mark) {}

  record Line(String name, Style style, List<Point> points) {}

  /** Values against a count of threads or clients. */
  record Lines(String xAxis, String yAxis, List<Line> lines) implements Chart {}
}
