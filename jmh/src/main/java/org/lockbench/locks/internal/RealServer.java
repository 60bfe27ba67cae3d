package org.lockbench.locks.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.lockbench.workload.Scenario;

/**
 * The LWLocks that a real server took in one of pgbench's transactions, with one client.
 *
 * @param perTransaction by family and mode
 */
record RealServer(String release, Map<List<String>, Double> perTransaction) {
  private static final String FILE = "real-lock-counts.csv";
  private static final CSVFormat FORMAT =
      CSVFormat.DEFAULT.builder().setHeader().setCommentMarker('#').get();

  /** Empty unless that release was counted with the same script and scale. */
  static Optional<RealServer> matching(Scenario scenario) {
    if (!scenario.subject().name().equals("pgbench") || !scenario.variant().startsWith("pg")) {
      return Optional.empty();
    }
    String release = scenario.variant().substring("pg".length());
    Map<String, String> values = scenario.values();
    String column = release + " " + values.get("script") + " " + values.get("scale");
    Map<List<String>, Double> counts = new HashMap<>();
    for (CSVRecord row : rows()) {
      if (row.isMapped(column)) {
        counts.put(List.of(row.get("family"), row.get("mode")), Double.valueOf(row.get(column)));
      }
    }
    return counts.isEmpty() ? Optional.empty() : Optional.of(new RealServer(release, counts));
  }

  private static List<CSVRecord> rows() {
    try (Reader text =
        new InputStreamReader(
            Objects.requireNonNull(RealServer.class.getResourceAsStream(FILE), FILE), UTF_8)) {
      return FORMAT.parse(text).getRecords();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
