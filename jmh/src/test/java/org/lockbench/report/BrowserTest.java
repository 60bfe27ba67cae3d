package org.lockbench.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.lockbench.compare.internal.TourFixture.Side.scoring;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lockbench.compare.internal.TourFixture;
import org.lockbench.results.Fixtures;
import org.w3c.dom.Element;

/** Opens a report in headless Chromium, and is skipped if there is none on the PATH. */
class BrowserTest {
  @TempDir Path folder;
  private Path browser;
  private Path page;

  @BeforeEach
  void writePage() throws IOException {
    Optional<Path> found =
        Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
            .flatMap(
                entry -> Stream.of("chromium", "google-chrome").map(name -> Path.of(entry, name)))
            .filter(Files::isExecutable)
            .findFirst();
    assumeTrue(found.isPresent(), "no chromium on the PATH, so the report was not opened");
    browser = found.get();
    page =
        Report.writeInto(
            Fixtures.run(folder.resolve("run"), "\"cas\"", '"' + ReportTest.MARKUP + '"'));
  }

  @Test
  void drawsEveryChartAndKeepsNamesAsText() throws Exception {
    String dom = Files.readString(open(""));
    String main = dom.substring(dom.indexOf("<main>"), dom.indexOf("</main>"));
    assertThat(main.split("<figure", -1)).hasSize(6);
    assertThat(Pattern.compile("<svg ").matcher(main).results()).hasSize(5);
    assertThat(main)
        .contains(
            ">throughput (ops/us), higher is better</text>", "&lt;img src=x&gt;{a|&amp;}</text>")
        .doesNotContain("NaN");
    assertThat(main.replaceAll("\"[^\"]*\"", "")).doesNotContain("<img");
  }

  @Test
  void drawsEachPairOfAPatch() throws Exception {
    Path tour = folder.resolve("tour");
    new TourFixture().subject("pin", "old", "new").rows(2, scoring(2), scoring(3)).write(tour);
    page = Report.writeInto(tour);
    String svg = Files.readString(open("#svg=pairs-pin-new"));
    assertThat(svg).contains("2 threads", TourFixture.PAIRS + " pairs").doesNotContain("NaN");
    assertThat(Pattern.compile("fill-opacity=\"0.7\"").matcher(svg).results())
        .hasSize(TourFixture.PAIRS);
  }

  @Test
  void printsOneChartAsAnSvgFile() throws Exception {
    Element svg =
        DocumentBuilderFactory.newDefaultNSInstance()
            .newDocumentBuilder()
            .parse(open("#svg=threads-pinbenchmark").toFile())
            .getDocumentElement();
    assertThat(svg.getNamespaceURI()).isEqualTo("http://www.w3.org/2000/svg");
    assertThat(svg.getTextContent())
        .contains(
            "PinBenchmark against threads",
            "spinlock",
            ReportTest.MARKUP,
            "more threads than CPUs");
  }

  private Path open(String fragment) throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(
                browser.toString(),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--user-data-dir=" + folder.resolve("profile")));
    if (System.getProperty("user.name").equals("root")) {
      // Chromium does not start as root otherwise.
      command.add("--no-sandbox");
    }
    command.addAll(List.of("--dump-dom", page.toUri() + fragment));
    Path dom = folder.resolve("dom");
    Path log = folder.resolve("log");
    Process process =
        new ProcessBuilder(command)
            .redirectOutput(dom.toFile())
            .redirectError(log.toFile())
            .start();
    try {
      assertThat(process.waitFor(3, TimeUnit.MINUTES)).as("the browser ended").isTrue();
      assertThat(process.exitValue()).as(Files.readString(log)).isZero();
    } finally {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
    }
    return dom;
  }
}
