package org.lockbench.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every link in the manual, and every page that the code names, leads somewhere. */
class LinksTest {
  private static final Pattern FENCED = Pattern.compile("(?ms)^```.*?^```");
  private static final Pattern LOCAL_LINK = Pattern.compile("]\\((?!https?:)([^)\\s]+)\\)");
  private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)$");
  private static final Pattern NAMED_PAGE = Pattern.compile("(docs/[\\w-]+\\.md(#[\\w-]+)?)");

  @Test
  void thePagesLinkToWhatExists() throws IOException {
    List<Path> pages = new ArrayList<>(filesIn("docs", ".md"));
    pages.add(Pages.ROOT.resolve("README.md"));
    pages.add(Pages.ROOT.resolve("results/README.md"));
    List<String> dead = new ArrayList<>();
    for (Path page : pages) {
      deadLinks(page).forEach(link -> dead.add(page + ": " + link));
    }
    assertThat(dead).isEmpty();
  }

  @Test
  void theCodeNamesPagesThatExist() throws IOException {
    List<String> named = new ArrayList<>();
    for (String module : List.of("variants", "jmh", "jcstress")) {
      for (Path source : filesIn(module + "/src/main", ".java")) {
        named.addAll(matches(NAMED_PAGE, Pages.read(source)));
      }
    }
    assertThat(named).isNotEmpty();
    assertThat(dead(Pages.ROOT.resolve("README.md"), named)).isEmpty();
  }

  @Test
  void aMissingFileOrHeadingIsFound(@TempDir Path folder) throws IOException {
    Path page =
        Files.writeString(
            folder.resolve("a.md"),
            """
            ## JMH's own `flags`
            [fine](a.md#jmhs-own-flags) [no file](b.md) [no heading](#comment)
            ```sh
            # comment
            ```
            """);
    assertThat(deadLinks(page)).containsExactly("b.md", "#comment");
  }

  private static List<String> deadLinks(Path page) throws IOException {
    return dead(page, matches(LOCAL_LINK, prose(page)));
  }

  private static List<String> dead(Path from, List<String> links) throws IOException {
    List<String> dead = new ArrayList<>();
    for (String link : links) {
      String[] parts = link.split("#", 2);
      Path target = parts[0].isEmpty() ? from : from.resolveSibling(parts[0]);
      if (!Files.exists(target) || (parts.length == 2 && !anchors(target).contains(parts[1]))) {
        dead.add(link);
      }
    }
    return dead;
  }

  /** As GitHub derives them from the headings. */
  private static List<String> anchors(Path page) throws IOException {
    return matches(HEADING, prose(page)).stream()
        .map(text -> text.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-'))
        .toList();
  }

  private static String prose(Path page) throws IOException {
    return FENCED.matcher(Pages.read(page)).replaceAll("");
  }

  private static List<String> matches(Pattern pattern, String text) {
    return pattern.matcher(text).results().map(match -> match.group(1)).toList();
  }

  private static List<Path> filesIn(String folder, String suffix) throws IOException {
    try (Stream<Path> files = Files.walk(Pages.ROOT.resolve(folder))) {
      return files.filter(file -> file.toString().endsWith(suffix)).toList();
    }
  }
}
