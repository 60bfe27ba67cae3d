package org.lockbench.compare.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.lockbench.compare.Numbers;
import org.lockbench.compare.internal.Ranking.Entry;
import org.lockbench.compare.internal.Ranking.Standing;

/**
 * What a {@link WinnerMap} says of one setting.
 *
 * @param claims every variant that is not behind, the fastest first
 * @param absent the variants that the map has elsewhere, but that are not ranked here
 */
public record WinnerCell(List<Claim> claims, List<String> absent) {
  static final WinnerCell EMPTY = new WinnerCell(List.of(), List.of());

  /** A quick run decides nothing, and would name every variant in every cell. */
  private static final int MOST_NAMED = 5;

  /** What is known of the variants of a claim. */
  public enum Kind {
    LEADS,
    TIED,
    UNDECIDED,
    /** It had no rival here. */
    ALONE
  }

  /**
   * Some variants, and what is known of them.
   *
   * @param words such as {@code tied} or {@code leads by 1.25x}
   */
  public record Claim(Kind kind, String words, List<String> variants) {
    public List<String> named() {
      return variants.size() <= MOST_NAMED ? variants : variants.subList(0, MOST_NAMED - 1);
    }

    /** Empty if all are named. */
    public String rest() {
      int rest = variants.size() - named().size();
      return rest == 0 ? "" : "and " + rest + " more";
    }

    List<String> namesAndRest() {
      List<String> names = new ArrayList<>(named());
      if (!rest().isEmpty()) {
        names.add(rest());
      }
      return names;
    }
  }

  static WinnerCell of(Ranking ranking, List<String> all) {
    List<String> ranked = ranking.entries().stream().map(Entry::variant).toList();
    return new WinnerCell(claims(ranking), without(all, ranked));
  }

  /** For a setting with one variant, or with several that cannot be compared. */
  static WinnerCell unranked(List<String> present, List<String> all) {
    Claim claim =
        present.size() == 1
            ? new Claim(Kind.ALONE, "ran alone", present)
            : new Claim(Kind.UNDECIDED, "undecided", present);
    return new WinnerCell(List.of(claim), without(all, present));
  }

  private static List<Claim> claims(Ranking ranking) {
    List<String> tied = standing(ranking, Standing.TIED);
    List<String> undecided = standing(ranking, Standing.UNDECIDED);
    String first = ranking.entries().get(0).variant();
    if (tied.isEmpty() && undecided.isEmpty()) {
      return List.of(new Claim(Kind.LEADS, "leads" + margin(ranking), List.of(first)));
    }
    // To be first by an undecided margin is no lead.
    (tied.isEmpty() ? undecided : tied).add(0, first);
    List<Claim> claims = new ArrayList<>();
    claims.add(new Claim(Kind.TIED, "tied", tied));
    claims.add(new Claim(Kind.UNDECIDED, "undecided", undecided));
    claims.removeIf(claim -> claim.variants().isEmpty());
    return claims;
  }

  private static List<String> standing(Ranking ranking, Standing standing) {
    return new ArrayList<>(
        ranking.entries().stream()
            .filter(entry -> entry.standing() == standing)
            .map(Entry::variant)
            .toList());
  }

  /** Nothing where no rival did any work. */
  private static String margin(Ranking ranking) {
    double nearest =
        ranking.entries().stream()
            .skip(1)
            .mapToDouble(entry -> Objects.requireNonNull(entry.row()).estimate().speedup())
            .max()
            .orElseThrow();
    return nearest > 0 ? " by " + Numbers.speedup(1 / nearest) : "";
  }

  private static List<String> without(List<String> all, List<String> some) {
    return all.stream().filter(variant -> !some.contains(variant)).toList();
  }

  /** What stands under the claims, or in their place; often nothing. */
  public String note() {
    if (claims.isEmpty()) {
      return "not measured";
    }
    return absent.isEmpty() ? "" : "(" + absent.size() + " absent)";
  }
}
