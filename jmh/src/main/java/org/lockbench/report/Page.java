package org.lockbench.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import org.lockbench.results.ResultSet;

/** Puts the sections, the styles and the scripts into one file. */
final class Page {
  private static final String ECHARTS =
      "/META-INF/resources/webjars/echarts/5.3.1/dist/echarts.min.js";

  /** The policy lets the page fetch nothing, and run no script but its own two. */
  private static final String TEMPLATE =
      """
      <!doctype html>
      <html lang="en">
      <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta http-equiv="Content-Security-Policy"
       content="default-src 'none'; style-src 'unsafe-inline'; script-src '%s' '%s'">
      <title>%s</title>
      <style>%s</style>
      </head>
      <body>
      <main>
      %s</main>
      <script type="application/json" id="charts">%s</script>
      <script>%s</script>
      <script>%s</script>
      </body>
      </html>
      """;

  private Page() {}

  static String render(Study study) throws IOException {
    List<Group> groups = Group.of(study);
    Palette palette = new Palette(groups.stream().map(Group::rivals).toList());
    String sources = study.sources().stream().map(ResultSet::name).collect(joining(", "));
    boolean published = PublishedSection.hasFigures(study);
    List<Answer> answers = Answer.of(study);
    Warnings warnings = Warnings.of(study);

    Html html = new Html().element("h1", "lockbench report");
    html.note(sources);
    html.open("nav");
    if (!answers.isEmpty()) {
      html.element("a", "Answers", "href", "#answers");
    }
    html.element("a", "Verdicts", "href", "#verdicts");
    if (!groups.stream().allMatch(Group::predicted)) {
      html.element("a", "Measurements", "href", "#measurements");
    }
    if (groups.stream().anyMatch(Group::predicted)) {
      html.element("a", "Predictions", "href", "#predictions");
    }
    if (published) {
      html.element("a", "Published figures", "href", "#published");
    }
    html.element("a", "Host", "href", "#host").close("nav");
    html.element("noscript", "The charts need JavaScript. The tables do not.");
    if (study.sources().stream().anyMatch(source -> source.run().quick())) {
      html.element("p", "This is a quick run, too short to decide anything.", "class", "alert");
    }
    if (!answers.isEmpty()) {
      warnings.announce(html);
      new AnswerSection(html, palette, groups).write(answers);
    }
    new VerdictSection(html, study, palette).write(warnings);
    new MeasurementSection(html, study, palette, groups).write();
    if (published) {
      PublishedSection.write(html, study, groups);
    }
    HostSection.write(html, study);

    String library = resource(ECHARTS);
    String script = resource("charts.js") + resource("report.js");
    return TEMPLATE.formatted(
        digest(library),
        digest(script),
        Html.escape("lockbench report: " + sources),
        resource("report.css"),
        html.markup(),
        chartsAsJson(html),
        library,
        script);
  }

  /** With no {@code <} left in it, no text can end the element that holds the JSON. */
  private static String chartsAsJson(Html html) throws IOException {
    JsonMapper mapper = JsonMapper.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();
    return mapper.writeValueAsString(html.charts()).replace("<", "\\u003c");
  }

  /** Browsers take the digest after turning CRLF into LF, which a checkout may have reversed. */
  private static String resource(String name) throws IOException {
    try (InputStream in = Page.class.getResourceAsStream(name)) {
      if (in == null) {
        throw new IllegalStateException(name + " is missing from the jar");
      }
      return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
    }
  }

  private static String digest(String script) {
    try {
      byte[] digest = MessageDigest.getInstance("SHA-256").digest(script.getBytes(UTF_8));
      return "sha256-" + Base64.getEncoder().encodeToString(digest);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JDK has SHA-256", e);
    }
  }
}
