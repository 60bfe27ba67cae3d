package org.lockbench.duel.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.lockbench.duel.internal.Made.OPEN;
import static org.lockbench.duel.internal.Made.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lockbench.benchmarks.internal.Launcher;

/** Which jars are taken, and which of their rows meet. */
class DrawTest {
  private static final Side SIDE = Made.side("a.jar");
  private static final Map<String, List<String>> SIZES = Map.of("size", List.of("1", "2"));
  private static final Map<Side, List<Declared>> OFFERED =
      Map.of(
          SIDE,
          List.of(
              benchmark("p.Maps.hash", 1, SIZES, OPEN),
              benchmark("p.Maps.tree", 1, SIZES, OPEN),
              benchmark("p.Queues.pass", 3, Map.of(), OPEN)));

  private static List<Contender> rows(
      String pattern, List<Integer> threads, Map<String, List<String>> params, String by) {
    return new Selection(List.of(Pattern.compile(pattern)), threads, params, by, 2)
        .contenders(OFFERED);
  }

  private static Draw by(String by, String baseline) {
    return Draw.within(SIDE, rows("", List.of(), Map.of(), by), by, baseline);
  }

  private static List<List<String>> variants(Draw draw) {
    return draw.contests().stream()
        .map(each -> each.stream().map(Contender::variant).toList())
        .toList();
  }

  @Test
  void methodsMeetAtEachSize() {
    Draw draw = by("benchmark", "tree");
    assertThat(variants(draw)).containsExactly(List.of("tree", "hash"), List.of("tree", "hash"));
    assertThat(draw.warnings()).singleElement().asString().contains("Queues", "pass");
  }

  @Test
  void sizesMeetInEachMethodThatHasThem() {
    Draw draw = by("size", null);
    assertThat(variants(draw)).hasSize(2).containsOnly(List.of("size=1", "size=2"));
    assertThat(draw.contests().get(0).get(1).params()).containsEntry("size", "2");
    assertThat(draw.warnings()).singleElement().asString().contains("Queues.pass");
  }

  @Test
  void threadsAreRoundedUpToWholeGroups() {
    assertThat(rows("Queues", List.of(1, 2, 4), Map.of(), null))
        .map(each -> each.setting().threads())
        .containsExactly(3, 6);
  }

  @Test
  void misspeltNamesAreRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> rows("Mpas", List.of(), Map.of(), null))
        .withMessageContaining("no benchmark matches 'Mpas'; there are Maps.hash");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> rows("", List.of(), Map.of("sise", List.of("1")), null))
        .withMessageContaining("sise");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> by("size", "3"))
        .withMessageContaining("--baseline 3");
    assertThatIllegalArgumentException()
        .isThrownBy(
            () ->
                Draw.within(
                    SIDE, rows("hash", List.of(), Map.of(), "benchmark"), "benchmark", null))
        .withMessageContaining("nothing to compare");
  }

  @Test
  void jarsAreNamedByWhatDiffersInTheirPaths() {
    assertThat(names("/x/old.jar", "/y/new.jar")).containsExactly("old.jar", "new.jar");
    assertThat(names("/main/target/b.jar", "/pr/target/b.jar")).containsExactly("main", "pr");
    assertThat(names("/x/b.jar", "/x/b.jar")).containsExactly("b.jar", "b.jar-2");
  }

  private static List<String> names(String... paths) {
    return Side.of(Stream.of(paths).map(Made::jar).toList(), List.of(Launcher.THIS_JVM)).stream()
        .map(Side::name)
        .toList();
  }

  @Test
  void whatIsNoUsableJmhJarIsRefusedWithItsCause(@TempDir Path folder) throws IOException {
    assertRefused(folder.resolve("none.jar"), "no such file");
    assertRefused(Files.writeString(folder.resolve("results.json"), "[]"), "is no jar");
    assertRefused(folder, "is no JMH jar");

    Files.createFile(Files.createDirectories(folder.resolve("META-INF")).resolve("BenchmarkList"));
    Files.createFile(
        Files.createDirectories(folder.resolve("org/openjdk/jmh/runner")).resolve("Runner.class"));
    Files.writeString(folder.resolve("jmh.properties"), "jmh.version=1.9.3");
    assertRefused(folder, "has JMH 1.9.3, and duel needs 1.19 or later");
  }

  private static void assertRefused(Path jar, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> JmhJar.open(jar.toString(), new Workspace(), warning -> {}))
        .withMessageContaining(cause);
  }
}
