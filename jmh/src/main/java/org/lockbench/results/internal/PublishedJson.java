package org.lockbench.results.internal;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.nio.file.Path;
import org.lockbench.results.Published;

/** A run's {@code published.json}. */
public record PublishedJson(@JsonUnwrapped Published figures) implements Versioned {
  public static PublishedJson read(Path file) {
    return Json.read(file, PublishedJson.class);
  }
}
