package org.lockbench.model.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ScoreCardTest {
  private static Attempt build(String mail, String build, double real, double predicted) {
    return new Attempt(mail, "pgbench", mail + "." + build, "", 64, real, predicted);
  }

  private static Attempt counter(String variant, double real, double predicted) {
    return new Attempt("box", "counter", variant, variant, 4, real, predicted);
  }

  @Test
  void aMissedGainOrAFactorOfTwoIsUnreliable() {
    ScoreCard card =
        new ScoreCard(
            List.of(
                build("a", "good", 2, 1.5),
                build("a", "level", 1.1, 0.95),
                build("b", "tie", 1.5, 1.01),
                build("c", "far", 2, 4.1)));
    assertThat(card.standing("pgbench", "a.good").unreliable()).isFalse();
    assertThat(card.standing("pgbench", "a.master").unreliable()).isFalse();
    assertThat(card.standing("pgbench", "b.tie").unreliable()).isTrue();
    assertThat(card.standing("pgbench", "c.far").unreliable()).isTrue();
    assertThat(card.standing("pgbench", "pg17").unreliable()).isTrue();
    assertThat(card.standing("pgbench", "b.tie").summary()).contains("the b mail", "0 of 1");
    assertThat(card.standing("pgbench", "a.good").summary()).contains("25% on the gains");
    assertThat(card.rows()).contains(List.of("Their gains above 1.2x", "3", "33%", "2 of 3", "1"));
  }

  @Test
  void aSubjectIsNotTestedByTheMailOfTheSameName() {
    ScoreCard card = new ScoreCard(List.of(build("pin", "andres", 2, 2)));
    assertThat(card.standing("pin", "cas").tested()).isFalse();
    assertThat(card.standing("pin", "cas").summary()).contains("untested on pin");
  }

  @Test
  void countersAreJudgedByTheirOrderWithoutTheEasyOnes() {
    ScoreCard card =
        new ScoreCard(
            List.of(
                counter("striped", 1, 1),
                counter("fetch-add", 10, 11),
                counter("cas-loop", 100, 150),
                counter("ttas", 150, 120)));
    assertThat(card.rows()).contains(List.of("Shared counter on box", "3", "20%", "2 of 3", "0"));
    assertThat(card.standing("counter", "fetch-add").unreliable()).isFalse();
    assertThat(card.standing("counter", "cas-loop").unreliable()).isTrue();
    assertThat(card.standing("counter", "ttas").unreliable()).isTrue();
  }
}
