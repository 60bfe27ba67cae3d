package org.lockbench.results.internal;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_DEFAULT;
import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.cfg.CoercionAction;
import com.fasterxml.jackson.databind.cfg.CoercionInputShape;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.type.LogicalType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lockbench.results.UnusableInputException;

/**
 * The keys that we add to a row of JMH's JSON. Each is written only where it applies.
 *
 * @param predicted whether the model computed the row
 * @param machine the modelled machine, in words
 * @param oversubscribed whether there were more threads than CPUs
 * @param hotLines the cache lines that moved most in the model's first seed
 */
@JsonInclude(NON_NULL)
public record RowMarks(
    @JsonInclude(NON_DEFAULT) boolean predicted,
    @Nullable String machine,
    @JsonInclude(NON_DEFAULT) boolean oversubscribed,
    @Nullable List<HotLine> hotLines,
    @Nullable Standing standing,
    @Nullable Pairing pairing) {
  public static final RowMarks OVERSUBSCRIBED = new RowMarks(false, null, true, null, null, null);

  private static final String NEEDS_SETS = "'pairing' needs 'sets', an array of ids";
  private static final String NEEDS_RULE =
      "'pairing' needs a count in 'tableRows', and true or false in 'sequential'";

  /** Sets that someone has numbered would pair with those of any other run. */
  private static final JsonMapper MAPPER =
      Json.MAPPER
          .rebuild()
          .withCoercionConfig(
              LogicalType.Textual,
              text -> text.setCoercion(CoercionInputShape.Integer, CoercionAction.Fail))
          .build();

  /** A line's transfers for each operation. */
  public record HotLine(String name, double trueSharing, double falseSharing) {}

  /**
   * In which set of JVMs each of the row's forks was taken.
   *
   * @param setRows in the file of one fork, how many forks its set had
   * @param tableRows in a result file, the comparisons that share one chance of a false verdict
   * @param sequential in a result file, whether results ever decided if the run went on
   */
  @JsonInclude(NON_NULL)
  public record Pairing(
      @JsonInclude(NON_DEFAULT) int setRows,
      List<String> sets,
      @Nullable Integer tableRows,
      @Nullable Boolean sequential) {
    public Pairing {
      if (sets == null) {
        throw new IllegalArgumentException(NEEDS_SETS);
      }
    }

    public void addTo(ObjectNode row) {
      new RowMarks(false, null, false, null, null, this).addTo(row);
    }

    /**
     * Takes the raw data of the row's forks. A guess at which of them belongs to which set could
     * turn a verdict around, so whatever is unclear is refused.
     */
    public Pairs pairs(JsonNode forks) {
      if (sets.stream().anyMatch(String::isBlank)) {
        throw new UnusableInputException(NEEDS_SETS);
      }
      if (tableRows == null || sequential == null) {
        throw new UnusableInputException(NEEDS_RULE);
      }
      if (sets.size() != forks.size()) {
        throw new UnusableInputException(
            "'pairing' names " + sets.size() + " sets for " + forks.size() + " forks");
      }
      List<String> ids = new ArrayList<>();
      for (int fork = 0; fork < forks.size(); fork++) {
        // The metric leaves out a fork that has no iterations.
        if (!forks.path(fork).isEmpty()) {
          ids.add(sets.get(fork));
        }
      }
      try {
        return new Pairs(ids, tableRows, sequential);
      } catch (IllegalArgumentException e) {
        throw new UnusableInputException("in 'pairing', " + e.getMessage());
      }
    }
  }

  /**
   * The marks of any row, be it ours or plain JMH's.
   *
   * @throws UnusableInputException with the cause alone, for the caller to say where
   */
  public static RowMarks of(JsonNode row) {
    ObjectNode marks = MAPPER.createObjectNode();
    row.forEachEntry(marks::set);
    marks.retain("predicted", "machine", "oversubscribed", "hotLines", "standing", "pairing");
    if (!marks.path("predicted").asBoolean()) {
      // People note their own machines in JMH's rows, in any shape.
      marks.remove(List.of("machine", "hotLines", "standing"));
    }
    try {
      return MAPPER.treeToValue(marks, RowMarks.class);
    } catch (JsonProcessingException e) {
      throw new UnusableInputException(
          switch (JsonFaults.key(e).replaceFirst("\\[.*", "")) {
            case "pairing", "pairing.sets" -> NEEDS_SETS;
            case "pairing.tableRows", "pairing.sequential" -> NEEDS_RULE;
            default -> JsonFaults.ofContent(e);
          });
    }
  }

  /** Leaves the row's other marks as they are. */
  public void addTo(ObjectNode row) {
    row.setAll(MAPPER.<ObjectNode>valueToTree(this));
  }
}
