package org.lockbench.checks;

import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Subject;
import org.lockbench.internal.UsageException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Unmatched;

/**
 * The main class of {@code jcstress.jar}. It chooses the variants and their tests, and starts
 * JCStress's own launcher, in another JVM because the plug-ins must be on its class path.
 */
@Command(
    name = "java -jar jcstress/target/jcstress.jar",
    description = "Runs JCStress on a variant. All of JCStress's own flags work too.",
    sortOptions = false)
final class StandardTool implements Callable<Integer> {
  private static final String LAUNCHER = "org.openjdk.jcstress.Main";
  private static final Path CHECKS = Project.locationOf(StandardTool.class);

  /** JCStress's defaults suit samples of nanoseconds. Ours drift apart in so long a stride. */
  private static final List<String> SHORT_STRIDES = List.of("-strideSize=4", "-strideCount=8");

  @Option(
      names = "--variant",
      paramLabel = "SUBJECT/NAME",
      split = ",",
      description = "Run this variant's tests. Default: every test, on each subject's \"after\".")
  private List<String> variants = List.of();

  @Option(
      names = "--plugin",
      paramLabel = "JAR",
      split = ",",
      description = "Load the subjects, variants and tests in this jar.")
  private List<Path> plugins = List.of();

  @Option(names = "-t", paramLabel = "REGEXP", description = "Only the tests whose names match.")
  private Pattern filter = Pattern.compile(".*");

  @Option(
      names = {"-h", "--help"},
      description = "Show this help and JCStress's.")
  private boolean help;

  @Unmatched private List<String> jcstressFlags = new ArrayList<>();

  public static void main(String[] args) {
    System.exit(
        new CommandLine(new StandardTool())
            .setPosixClusteredShortOptionsAllowed(false)
            .setExpandAtFiles(false)
            .execute(args));
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (help) {
      CommandLine.usage(this, System.out);
      launch(List.of(CHECKS), Map.of(), List.of("-h"));
      return ExitCode.OK;
    }
    Path testList = Files.createTempDirectory("jcstress-tests");
    Runtime.getRuntime().addShutdownHook(new Thread(() -> cleanUp(testList)));
    try {
      Catalog catalog = Catalog.load(plugins);
      Map<Subject<?>, String> chosen = choose(catalog);
      List<String> tests = tests(catalog, chosen);
      Jcstress.joinTestLists(catalog.pluginJars(), tests::contains, testList);
      catalog.notices().forEach(notice -> System.err.println("Note: " + notice));
      return launch(
          Stream.concat(Stream.of(testList, CHECKS), catalog.pluginJars().stream()).toList(),
          chosen,
          flags());
    } catch (UsageException e) {
      System.err.println("error: " + e.getMessage());
      return ExitCode.USAGE;
    }
  }

  private Map<Subject<?>, String> choose(Catalog catalog) {
    if (variants.isEmpty() && !plugins.isEmpty()) {
      throw new UsageException("name the plug-in's variant with --variant SUBJECT/NAME");
    }
    Map<Subject<?>, String> chosen = new LinkedHashMap<>();
    for (String variant : variants) {
      String[] parts = variant.strip().split("/", 2);
      if (parts.length < 2) {
        throw new UsageException("--variant takes SUBJECT/NAME, such as pin/cas, not " + variant);
      }
      Subject<?> subject = catalog.subject(parts[0]);
      if (chosen.put(subject, catalog.variant(subject, parts[1]).name()) != null) {
        throw new UsageException("one run can test only one variant of " + subject);
      }
    }
    return chosen;
  }

  /** JCStress itself exits with 0 when it has nothing to run, so that is refused here. */
  private List<String> tests(Catalog catalog, Map<Subject<?>, String> chosen) {
    Suites suites = new Suites(catalog);
    List<? extends Class<?>> tests =
        (chosen.isEmpty() ? catalog.subjects() : chosen.keySet())
            .stream()
                .flatMap(
                    subject ->
                        suites.of(subject).checks().stream()
                            .filter(
                                c -> c.appliesTo(chosen.getOrDefault(subject, subject.after()))))
                .map(check -> check.stressTest)
                .filter(Objects::nonNull)
                .filter(test -> filter.matcher(test.getCanonicalName()).find())
                .toList();
    if (tests.isEmpty()) {
      String owner = chosen.isEmpty() ? "" : " of " + String.join(" or ", variants);
      throw new UsageException("no JCStress test" + owner + " matches '" + filter + "'");
    }
    int cpus = Runtime.getRuntime().availableProcessors();
    if (!has("-l") && tests.stream().allMatch(test -> StressRunner.actors(test) > cpus)) {
      throw new UsageException(
          "every test that matches has more actors than the " + cpus + " CPUs");
    }
    return tests.stream().map(Class::getCanonicalName).toList();
  }

  private List<String> flags() {
    return Stream.concat(
            jcstressFlags.stream(),
            SHORT_STRIDES.stream().filter(flag -> !has(flag.substring(0, flag.indexOf('=')))))
        .toList();
  }

  private boolean has(String flag) {
    return jcstressFlags.stream().anyMatch(given -> given.matches("-?" + flag + "(=.*)?"));
  }

  /** JCStress hands its JVM's class path and options on to its forks. */
  private static int launch(List<Path> jars, Map<Subject<?>, String> chosen, List<String> flags)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(Project.java()));
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    chosen.forEach((subject, name) -> command.add("-D" + UnderTest.PREFIX + subject + "=" + name));
    String classPath =
        jars.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    command.addAll(List.of("-cp", classPath, LAUNCHER));
    command.addAll(flags);
    return new ProcessBuilder(command).inheritIO().start().waitFor();
  }

  /** A variant that spins must not outlive the command. */
  private static void cleanUp(Path testList) {
    ProcessHandle.current().descendants().forEach(ProcessHandle::destroy);
    try (Stream<Path> files = Files.walk(testList)) {
      files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
    } catch (IOException e) {
      System.err.println("Note: cannot delete " + testList + ": " + e);
    }
  }
}
