package org.lockbench.catalog.internal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.lockbench.catalog.Subject;

/**
 * One stop of the tour.
 *
 * @param stop its place in the tour, from 1
 * @param change what the patch does, as the end of a sentence that begins "The patch"
 * @param formsGroups whether it works only where backends queue, and so only in a crowd
 * @param parameters those that its mail says it needs; they are never chosen by their scores
 * @param condition the reason for those, or nothing
 */
public record Patch(
    int stop,
    String change,
    boolean formsGroups,
    Map<String, List<String>> parameters,
    String condition) {

  /** The definition of a subject that the tour visits. */
  public interface OnTour {
    Patch patch();
  }

  public Patch(int stop, String change, boolean formsGroups) {
    this(stop, change, formsGroups, Map.of(), "");
  }

  public static Optional<Patch> of(Subject<?> subject) {
    return subject.definition() instanceof OnTour toured
        ? Optional.of(toured.patch())
        : Optional.empty();
  }
}
