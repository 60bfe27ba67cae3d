package org.lockbench.profile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.regex.Pattern;
import one.convert.Arguments;
import one.convert.FlameGraph;

/** Draws stacks as self-contained HTML pages, with async-profiler's converter. */
final class FlameGraphs {
  /** A narrow frame would show its package and nothing else. */
  private static final Pattern PACKAGE = Pattern.compile("(?m)(?<=^|;)([a-z]\\w*\\.)+(?=[A-Z])");

  private FlameGraphs() {}

  static String of(String title, Stacks stacks) {
    return html(graph(title, stacks));
  }

  /** The candidate's graph, coloured by how each frame's share differs from the baseline's. */
  static String difference(String title, Stacks baseline, Stacks candidate) {
    FlameGraph graph = graph(title, candidate);
    graph.diff(graph(title, baseline.alignedWith(candidate).scaledTo(candidate.total())));
    return html(graph);
  }

  private static FlameGraph graph(String title, Stacks stacks) {
    Arguments arguments = new Arguments();
    arguments.title = title.replace("&", "&amp;").replace("<", "&lt;");
    FlameGraph graph = new FlameGraph(arguments);
    try {
      graph.parseCollapsed(new StringReader(PACKAGE.matcher(stacks.collapsed()).replaceAll("")));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return graph;
  }

  private static String html(FlameGraph graph) {
    ByteArrayOutputStream page = new ByteArrayOutputStream();
    graph.dump(new PrintStream(page, true, UTF_8));
    return page.toString(UTF_8);
  }
}
