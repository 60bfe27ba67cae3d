package org.lockbench.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.lockbench.internal.UsageException;
import org.lockbench.model.internal.MachineJson;
import org.lockbench.results.UnusableInputException;
import org.lockbench.results.internal.FileText;
import org.lockbench.results.internal.Json;

/** Machines as JSON. Every fault in one is an {@link IllegalArgumentException} that names it. */
public final class MachineFile {
  public static final String DEFAULT = "generic";
  public static final List<String> SHIPPED =
      List.of(
          DEFAULT,
          "graviton1",
          "graviton2",
          "skylake-4",
          "icelake-4",
          "power7",
          "power8",
          "xeon-32",
          "xeon-60",
          "xeon-64");

  private MachineFile() {}

  /** A shipped machine by its name, or else a file. */
  public static Machine load(String nameOrFile) {
    return MachineJson.parse(
        nameOrFile, SHIPPED.contains(nameOrFile) ? shipped(nameOrFile) : stored(nameOrFile));
  }

  public static Machine fromJson(JsonNode json) {
    return MachineJson.bind(json);
  }

  public static ObjectNode toJson(Machine machine) {
    return Json.MAPPER.valueToTree(MachineJson.of(machine));
  }

  private static String shipped(String name) {
    try {
      return IOUtils.toString(MachineFile.class.getResource(name + ".json"), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String stored(String file) {
    if (!Files.isRegularFile(Path.of(file))) {
      throw new UsageException(
          "no machine '%s'; give a file, or one of %s".formatted(file, String.join(", ", SHIPPED)));
    }
    try {
      return FileText.read(Path.of(file));
    } catch (UnusableInputException e) {
      throw new UsageException(String.valueOf(e.getMessage()), e);
    }
  }
}
