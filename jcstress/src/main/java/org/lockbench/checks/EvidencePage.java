package org.lockbench.checks;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** One page that lists every verdict of a run, and links its evidence. The writer escapes text. */
final class EvidencePage {
  private static final String STYLE =
      """
      :root { color-scheme: light dark; font: 15px/1.4 system-ui, sans-serif }
      body { margin: 2em }
      table { border-collapse: collapse; width: 100% }
      th, td { border-top: 1px solid #8884; padding: .2em 1em .2em 0; text-align: left }
      td { vertical-align: top; overflow-wrap: break-word }
      a { margin-right: 1em; white-space: nowrap }
      .FAILED { color: #d55e00; font-weight: bold }
      .INCONCLUSIVE { color: #b8860b; font-weight: bold }
      """;

  private enum Section {
    OPEN("Failed or inconclusive"),
    BUGS("Seeded bugs"),
    STRESS("JCStress"),
    ORDERING("Ordering"),
    MODELS("Models"),
    OTHER("Soaks and scripts"),
    LAYOUTS("Layouts");

    private final String heading;

    Section(String heading) {
      this.heading = heading;
    }
  }

  private final Path folder;
  private final XMLStreamWriter html;

  private EvidencePage(Path folder, XMLStreamWriter html) {
    this.folder = folder;
    this.html = html;
  }

  /** Call once the evidence is in the folder. Returns the page. */
  static Path write(Path folder, String totals, List<Entry> entries) throws IOException {
    Path page = folder.resolve("index.html");
    try (Writer out = Files.newBufferedWriter(page)) {
      XMLStreamWriter html = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out);
      new EvidencePage(folder, html).writePage(totals, entries);
    } catch (XMLStreamException e) {
      throw new IOException("cannot write " + page, e);
    }
    return page;
  }

  private void writePage(String totals, List<Entry> entries) throws XMLStreamException {
    html.writeDTD("<!DOCTYPE html>");
    html.writeStartElement("html");
    html.writeAttribute("lang", "en");
    html.writeEmptyElement("meta");
    html.writeAttribute("charset", "utf-8");
    element("title", "lockbench checks: " + totals);
    element("style", STYLE);
    element("h1", totals);
    element(
        "p",
        "Java %s on %s, with %s CPUs. Only a failure or a caught bug has a trace."
            .formatted(
                Runtime.version(),
                System.getProperty("os.arch"),
                Runtime.getRuntime().availableProcessors()));
    Map<Section, List<Entry>> sections =
        entries.stream()
            .collect(
                Collectors.groupingBy(EvidencePage::sectionOf, TreeMap::new, Collectors.toList()));
    for (Section section : sections.keySet()) {
      link(section.heading, "#" + section);
    }
    for (Map.Entry<Section, List<Entry>> section : sections.entrySet()) {
      writeSection(section.getKey(), section.getValue());
    }
    html.writeEndDocument();
    html.flush();
  }

  private static Section sectionOf(Entry entry) {
    Job job = entry.job();
    if (entry.result().failed() || entry.result().inconclusive()) {
      return Section.OPEN;
    }
    if (job == null) {
      return entry.isBug() ? Section.BUGS : Section.LAYOUTS;
    }
    return switch (job.kind()) {
      case STRESS -> Section.STRESS;
      case ORDERING -> Section.ORDERING;
      case MODEL -> Section.MODELS;
      case SCRIPT, SOAK -> Section.OTHER;
    };
  }

  private void writeSection(Section section, List<Entry> entries) throws XMLStreamException {
    html.writeStartElement("h2");
    html.writeAttribute("id", section.toString());
    html.writeCharacters(section.heading);
    html.writeEndElement();
    if (section == Section.LAYOUTS) {
      linkIfThere("JOL's findings", folder.resolve(Layouts.FILE));
    }
    html.writeStartElement("table");
    html.writeStartElement("tr");
    for (String heading : List.of("Check", "Verdict", "Tries", "Finding", "Evidence")) {
      element("th", heading);
    }
    html.writeEndElement();
    for (Entry entry : entries) {
      writeRow(entry);
    }
    html.writeEndElement();
  }

  private void writeRow(Entry entry) throws XMLStreamException {
    Result result = entry.result();
    String verdict = result.verdict(entry.isBug() ? "caught" : "ok");
    html.writeStartElement("tr");
    element("td", entry.title());
    html.writeStartElement("td");
    html.writeAttribute("class", verdict);
    html.writeCharacters(verdict);
    html.writeEndElement();
    element("td", result.count() == 0 ? "" : String.format(Locale.ROOT, "%,d", result.count()));
    element("td", result.finding());
    html.writeStartElement("td");
    linkIfThere("details", folder.resolve(entry.fileName()));
    linkIfThere("JCStress report", Races.reportOf(folder, entry.title()).resolve("index.html"));
    html.writeEndElement();
    html.writeEndElement();
  }

  private void linkIfThere(String text, Path file) throws XMLStreamException {
    if (Files.exists(file)) {
      link(text, folder.toUri().relativize(file.toUri()).toString());
    }
  }

  private void link(String text, String target) throws XMLStreamException {
    html.writeStartElement("a");
    html.writeAttribute("href", target);
    html.writeCharacters(text);
    html.writeEndElement();
  }

  private void element(String name, String text) throws XMLStreamException {
    html.writeStartElement(name);
    html.writeCharacters(text);
    html.writeEndElement();
  }
}
