package org.lockbench.checks.internal.mutants;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs each mutant of a class that logs its calls, to see that it does what its name says. */
class MutantsTest {
  private static final String TOY =
      """
      package org.lockbench.toy;

      public class Toy implements java.util.function.Supplier<String> {
        String log = "";
        int tries;

        public String get() {
          begin();
          awaitNothing();
          while (isBusy()) {
            note("wait");
          }
          if (tries < 0) {
            note("again");
          }
          end();
          return log.strip();
        }

        void begin() { lock(); getAndAdd(0, 1); }
        void end() { setRelease(0, 0); unlock(); postSemaphore(); }
        void checkAtRest() { getVolatile(0); }

        void awaitNothing() {}
        boolean isBusy() { return ++tries < 3; }
        void lock() { note("lock"); }
        void unlock() { note("unlock"); }
        void postSemaphore() { note("post"); }
        int getAndAdd(int word, int delta) { return note("add"); }
        int getVolatile(int word) { return note("load"); }
        void setVolatile(int word, int value) { note("store"); }
        void setRelease(int word, int value) { note("release"); }
        void setOpaque(int word, int value) { note("opaque"); }
        int note(String call) { log += " " + call; return 0; }
      }
      """;

  @TempDir Path classes;

  private static Mutants of(String source) throws IOException {
    return new Mutants(new Javac(), Map.of("toy/Toy.java", source));
  }

  private static List<String> names(List<Mutant> mutants) {
    return mutants.stream().map(Mutant::name).toList();
  }

  @Test
  void eachMutantMakesOneChange() throws Exception {
    Mutants mutants = of(TOY);
    assertThat(mutants.compile(classes)).isEmpty();
    Map<String, Object> logs = new TreeMap<>();
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {classes.toUri().toURL()}, getClass().getClassLoader())) {
      var toy = loader.loadClass("org.lockbench.toy.Toy").getConstructor();
      for (Mutant mutant : mutants.all) {
        Switch.select(mutant.number());
        logs.put(mutant.name().replace("toy/Toy.", ""), ((Supplier<?>) toy.newInstance()).get());
      }
      Switch.select(Switch.NO_MUTANT);
      assertThat(((Supplier<?>) toy.newInstance()).get())
          .isEqualTo("lock add wait wait release unlock post");
      assertThat(Switch.reached()).hasSameSizeAs(mutants.all);
    }
    assertThat(logs)
        .isEqualTo(
            Map.of(
                "begin: drop lock() and its unlock", "add wait wait release post",
                "begin: split getAndAdd(0, 1)", "lock load store wait wait release unlock post",
                "get: turn once while isBusy()", "lock add wait release unlock post",
                "get: always tries < 0", "lock add wait wait again release unlock post",
                "end: weaken setRelease(0, 0) to setOpaque",
                    "lock add wait wait opaque unlock post",
                "end: hasten unlock()", "lock add wait wait unlock release post",
                "end: drop postSemaphore()", "lock add wait wait release unlock"));
  }

  @Test
  void namesOutliveChangesOfLayout() throws IOException {
    String moved = "// A new line\n" + TOY.replace("(0, ", "(\n0 /* word */,\n");
    assertThat(names(of(moved).all)).isEqualTo(names(of(TOY).all));
  }

  @Test
  void namesakesAreNumbered() throws IOException {
    assertThat(names(of(TOY.replace("unlock(); post", "postSemaphore(); post")).all))
        .contains("toy/Toy.end: drop postSemaphore()", "toy/Toy.end: drop postSemaphore() #2");
  }

  @Test
  void anIllegalMutantIsLeftOutAlone() throws IOException {
    assertThat(names(of(TOY.replace("void setOpaque", "void other")).compile(classes)))
        .containsExactly("toy/Toy.end: weaken setRelease(0, 0) to setOpaque");
  }
}
