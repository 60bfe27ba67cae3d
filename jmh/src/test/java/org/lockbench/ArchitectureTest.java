package org.lockbench;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final String STRUCTURES = "buffer lock group procarray clog sinval";
  private static final String RESULTS = "results compare report";

  /** A package may use its own layer and those before it. */
  private static final List<String> LAYERS =
      List.of(
          RESULTS,
          "shmem backend",
          "spinlock lwlock descriptor pin",
          "hash",
          STRUCTURES,
          "catalog",
          "workload",
          "layout benchmarks",
          "model",
          "run profile reproduce",
          "cli");

  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(location -> !location.contains("jmh_generated"))
          .importPackages("org.lockbench");

  @Test
  void everyPackageHasALayer() {
    classes().should().resideInAnyPackage(packages(LAYERS)).check(PRODUCT);
  }

  @Test
  void dependenciesPointOneWay() {
    for (int layer = 1; layer < LAYERS.size(); layer++) {
      forbid(LAYERS.subList(0, layer), packages(LAYERS.subList(layer, LAYERS.size())));
    }
    slices().matching("org.lockbench.(*)..").should().beFreeOfCycles().check(PRODUCT);
  }

  @Test
  void algorithmsAndWorkloadsNeedNoTool() {
    List<String> library = LAYERS.subList(1, LAYERS.indexOf("workload") + 1);
    forbid(library, "org.openjdk..", "sun..");
    forbid(library, packages(List.of(RESULTS)));
  }

  /** The model checker sees only what passes through the two seams. Rivals are exempt. */
  @Test
  void structuresNeitherShareNorWaitBehindTheSeamsBack() {
    noClasses()
        .that(resideInAnyPackage(packages(List.of("pin hash", STRUCTURES))))
        .and()
        .haveNameNotMatching(".*\\.(Jdk|Jctools).*")
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            "(java\\.util\\.concurrent|org\\.jctools)\\..*|java\\.lang\\.(Thread|invoke\\.VarHandle)")
        .check(PRODUCT);
  }

  private static void forbid(List<String> layers, String... targets) {
    noClasses()
        .that(resideInAnyPackage(packages(layers)))
        .should()
        .dependOnClassesThat(resideInAnyPackage(targets))
        .check(PRODUCT);
  }

  private static String[] packages(List<String> layers) {
    return Arrays.stream(String.join(" ", layers).split(" ", -1))
        .map(name -> "org.lockbench." + name + "..")
        .toArray(String[]::new);
  }
}
