package org.lockbench.checks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lockbench.catalog.Catalog;
import org.lockbench.internal.UsageException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The main class of {@code checks.jar}. Maven passes every option, empty if it was not given. */
@Command(
    name = "java -jar jcstress/target/checks.jar",
    description = "Checks variants with JCStress and Lincheck, and the checks with seeded bugs.",
    sortOptions = false)
final class Verify implements Callable<Integer> {
  @Option(names = "--subject", paramLabel = "A,B", description = "Only these subjects.")
  private String subjects = "";

  @Option(names = "--variant", paramLabel = "A,B", description = "Only these variants.")
  private String variants = "";

  @Option(names = "--check", paramLabel = "A,B", description = "Only these checks.")
  private String checks = "";

  @Option(
      names = "--bug",
      paramLabel = "NAME|all",
      description = "Only this seeded bug and its check, or everything with all the bugs.")
  private String bug = "";

  @Option(
      names = "--plugin",
      paramLabel = "JAR,JAR",
      description = "Check the subjects and variants in these jars, instead of the built-in ones.")
  private List<String> plugins = List.of();

  @Option(
      names = "--deep",
      description = "More compilers, more schedules, all the bugs, and a 64-thread soak.")
  private boolean deep;

  @Option(
      names = "--oversubscribe",
      description = "Run JCStress tests that have more actors than CPUs. They will seldom race.")
  private boolean oversubscribe;

  @Mixin private final MutantOptions mutants = new MutantOptions();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where to make this run's folder of evidence. Default: jcstress/target/checks.")
  private @Nullable Path out;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  public static void main(String[] args) {
    int exitCode = new CommandLine(new Verify()).execute(args);
    if (System.out.checkError()) {
      System.err.println("error: cannot write to standard output, so the results are incomplete");
      exitCode = Math.max(exitCode, ExitCode.SOFTWARE);
    }
    System.exit(exitCode);
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    Catalog catalog;
    Plan plan;
    try {
      catalog = Catalog.load(split(String.join(",", plugins)).stream().map(Path::of).toList());
      Selection selection =
          new Selection(split(subjects), split(variants), split(checks), bug.strip(), deep);
      mutants.check(selection, catalog);
      plan = new Plan(catalog, new Suites(catalog)::of, selection);
    } catch (UsageException | InvalidPathException e) {
      System.err.println("error: " + e.getMessage());
      return ExitCode.USAGE;
    }
    catalog.notices().forEach(notice -> System.err.println("Note: " + notice));
    Path output;
    try {
      output = newFolderIn(out == null ? Project.besideThisJar("checks") : out);
    } catch (IOException e) {
      System.err.println("error: cannot make a folder for the evidence: " + e);
      return ExitCode.USAGE;
    }
    Project project = new Project(output, catalog.pluginJars());
    if (mutants.wanted()) {
      return mutants.run(project, catalog, plan.selection.subjects());
    }
    Ledger ledger = new Ledger(plan, System.err);
    new Execution(project, plan, ledger, oversubscribe).run();
    return new Summary(project, plan, ledger, System.out).print() ? ExitCode.OK : ExitCode.SOFTWARE;
  }

  private static List<String> split(String list) {
    return Stream.of(list.split(",")).map(String::strip).filter(item -> !item.isEmpty()).toList();
  }

  /** A folder for each run, so that two at once cannot load each other's seeded bugs. */
  private static Path newFolderIn(Path parent) throws IOException {
    String time =
        LocalDateTime.now(ZoneId.systemDefault())
            .format(DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss-"));
    return Files.createTempDirectory(
        Files.createDirectories(parent.toAbsolutePath().normalize()), time);
  }
}
