package org.lockbench.results;

import java.util.List;
import java.util.Objects;
import org.lockbench.results.internal.Json;
import org.lockbench.results.internal.PublishedJson;

/** Other people's figures, which a report shows apart from the measurements of the same folder. */
public record Published(List<Experiment> experiments) {
  public static final String FILE_NAME = "published.json";
  public static final Published NONE = new Published(List.of());

  public Published {
    experiments = List.copyOf(required(experiments, "experiments"));
  }

  /** One table of figures. {@code credit} names who measured them, and where they appeared. */
  public record Experiment(
      String title, String credit, String machine, String setting, List<Build> builds) {
    public Experiment {
      required(title, "title");
      required(credit, "credit");
      machine = Objects.requireNonNullElse(machine, "");
      setting = Objects.requireNonNullElse(setting, "");
      builds = List.copyOf(required(builds, "builds"));
    }
  }

  /** The figures of one build. Repeated runs are several figures with the same client count. */
  public record Build(String name, List<Figure> figures) {
    public Build {
      required(name, "name");
      figures = List.copyOf(required(figures, "figures"));
    }
  }

  /** Transactions per second at a number of clients. */
  public record Figure(int clients, double tps) {
    public Figure {
      if (clients <= 0 || !(tps > 0 && Double.isFinite(tps))) {
        throw new IllegalArgumentException("a figure needs 'clients' and 'tps' above zero");
      }
    }
  }

  /** The content of {@link #FILE_NAME}. */
  public String toJson() {
    return Json.text(new PublishedJson(this));
  }

  private static <T> T required(T value, String key) {
    return Objects.requireNonNull(value, "'" + key + "' is missing");
  }
}
