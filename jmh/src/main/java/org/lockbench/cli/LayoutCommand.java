package org.lockbench.cli;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import org.lockbench.benchmarks.Forks;
import org.lockbench.layout.LayoutCheck;
import org.lockbench.layout.LayoutFinding;
import org.lockbench.layout.RecordTables;
import org.lockbench.results.PlainText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "layout",
    mixinStandardHelpOptions = true,
    header = "Show and check where the shared records lie in their cache lines.",
    description =
        "Asks JOL about the live records, in a JVM with the benchmarks' flags, before and after a"
            + " full collection. Exits with 1 if a variant's layout is not as stated.")
final class LayoutCommand implements Callable<Integer> {
  private enum Format {
    TEXT,
    JSON
  }

  @Spec CommandSpec spec;

  @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default) or json")
  Format format = Format.TEXT;

  @Mixin private PluginOption plugins;

  @Override
  public Integer call() throws IOException, InterruptedException {
    // First, so that a plug-in that cannot be built fails in this JVM, and gets its one line.
    Set<String> tables = RecordTables.all(plugins.catalog());
    List<LayoutFinding> findings = LayoutCheck.run(jvmFlags());
    PrintWriter out = spec.commandLine().getOut();
    if (format == Format.JSON) {
      out.println(new ObjectMapper().writerWithDefaultPrettyPrinter().writeValueAsString(findings));
    } else {
      printText(out, tables, findings);
    }
    out.flush();
    return findings.stream().allMatch(LayoutFinding::ok) ? 0 : 1;
  }

  /** The benchmarks' flags, and any of this JVM's that change the shape of objects. */
  private static List<String> jvmFlags() {
    List<String> flags = new ArrayList<>(Forks.commonFlags());
    ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(flag -> flag.matches("-XX:[+-]UseComp(act|ressed)\\w+"))
        .forEach(flags::add);
    return flags;
  }

  private static void printText(PrintWriter out, Set<String> tables, List<LayoutFinding> findings) {
    out.println("A map shows 64-byte lines, and in each four-byte word the record that owns it.\n");
    for (LayoutFinding finding : findings) {
      String verdict = finding.ok() ? ": as stated: " : ": WRONG: ";
      out.println(
          finding.subject() + " " + finding.variant() + verdict + PlainText.of(finding.finding()));
      out.println(finding.picture());
    }
    out.println("The other shared records:\n");
    tables.stream()
        .filter(table -> findings.stream().noneMatch(shown -> shown.picture().contains(table)))
        .forEach(out::println);
  }
}
