package org.lockbench.compare;

/**
 * How much faster a candidate is than its baseline. Whatever is unknown is NaN.
 *
 * @param speedup above 1 is better in every mode
 * @param low the lower end of the 95% interval, or of the range that error bars or seeds allow
 * @param high the upper end, which may be infinite
 * @param p before correction; at most 0.05 exactly when the interval leaves out 1, except that the
 *     interval is wider for a run that stopped when it had decided
 */
public record Estimate(double speedup, double low, double high, double p, Basis basis) {
  static final Estimate NONE = bare(Double.NaN);
  static final Estimate ITSELF = new Estimate(1, 1, 1, 1, Basis.PAIRED);

  /** What an estimate rests on. Pairs are the strongest; the others go from strong to weak. */
  public enum Basis {
    MANN_WHITNEY("mann-whitney"),
    WELCH("welch"),
    ERROR_BARS("error-bars"),
    SEEDS("seeds"),
    NONE("none"),
    PAIRED("paired");

    private final String label;

    Basis(String label) {
      this.label = label;
    }

    public String label() {
      return label;
    }
  }

  static Estimate bare(double speedup) {
    return new Estimate(speedup, Double.NaN, Double.NaN, Double.NaN, Basis.NONE);
  }

  boolean excludesNoChange() {
    return low > 1 || high < 1;
  }

  boolean isBeyond(double tolerance) {
    return low > 1 + tolerance || high < 1 - tolerance;
  }

  boolean isWithin(double tolerance) {
    return low >= 1 - tolerance && high <= 1 + tolerance;
  }
}
