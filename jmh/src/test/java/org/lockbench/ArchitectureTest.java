package org.lockbench;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.implement;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.SubjectDefinition;
import org.lockbench.catalog.Workload;

/** Subjects are found as the product finds them, so a new one needs no line here. */
class ArchitectureTest {
  private static final String RESULTS = "results compare report";

  /** Each subject's package, and the two parts that several subjects share. */
  private static final String STRUCTURES =
      Catalog.load().subjects().stream()
          .map(subject -> subject.definition().getClass().getPackageName())
          .map(name -> name.substring("org.lockbench.".length()))
          .collect(joining(" ", "group lock ", ""));

  /** A package may use its own layer and those before it. */
  private static final List<String> LAYERS =
      List.of(
          "internal",
          RESULTS,
          "shmem backend",
          "catalog",
          "workload",
          STRUCTURES,
          "layout benchmarks",
          "model duel",
          "run profile locks reproduce",
          "cli");

  /** What a release left in the catalog, to lead to the subjects' packages. */
  private static final DescribedPredicate<JavaClass> DOORS =
      describe(
          "released doors",
          type ->
              type.isAnnotatedWith(Deprecated.class)
                  || type.getName().equals("org.lockbench.catalog.Release"));

  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(location -> !location.contains("jmh_generated"))
          .importPackages("org.lockbench")
          .that(not(DOORS));

  /** The classes of a subject that describe it and load it. All others are its algorithms. */
  private static final DescribedPredicate<JavaClass> WIRING =
      JavaClass.Predicates.belongTo(
          implement(SubjectDefinition.class)
              .or(implement(Workload.class))
              .or(resideInAnyPackage("..internal").and(not(resideInAnyPackage("..backend.."))))
              .or(resideInAnyPackage("org.lockbench.pgbench"))
              .or(JavaClass.Predicates.simpleName("ClogXids")));

  private static final DescribedPredicate<JavaClass> ALGORITHMS =
      resideInAnyPackage(packages(STRUCTURES)).and(not(WIRING));

  @Test
  void everyPackageHasALayer() {
    classes().should().resideInAnyPackage(packages(String.join(" ", LAYERS))).check(PRODUCT);
  }

  @Test
  void dependenciesPointOneWay() {
    for (int layer = 1; layer < LAYERS.size(); layer++) {
      forbid(
          String.join(" ", LAYERS.subList(0, layer)),
          packages(String.join(" ", LAYERS.subList(layer, LAYERS.size()))));
    }
    // Definitions may name each other, as a subject's settings name those that it is built on.
    slices()
        .matching("org.lockbench.(*)..")
        .should()
        .beFreeOfCycles()
        .check(PRODUCT.that(not(resideInAnyPackage(packages(STRUCTURES)).and(WIRING))));
  }

  @Test
  void theLibraryNeedsNoTool() {
    String library = "shmem backend catalog workload " + STRUCTURES;
    forbid(library, "org.openjdk..", "sun..");
    forbid(library, packages(RESULTS));
  }

  @Test
  void algorithmsKnowNothingOfHowTheyAreMeasured() {
    noClasses()
        .that(ALGORITHMS)
        .should()
        .dependOnClassesThat(resideInAnyPackage(packages("catalog workload")).or(WIRING))
        .check(PRODUCT);
  }

  @Test
  void everyDefinitionIsInTheServiceList() {
    assertThat(PRODUCT.that(implement(SubjectDefinition.class)))
        .<Class<?>>map(JavaClass::reflect)
        .containsExactlyInAnyOrderElementsOf(
            Catalog.load().subjects().stream()
                .<Class<?>>map(subject -> subject.definition().getClass())
                .toList());
  }

  /** The model checker sees only what passes through the two seams. Rivals are exempt. */
  @Test
  void algorithmsNeitherShareNorWaitBehindTheSeamsBack() {
    noClasses()
        .that(ALGORITHMS)
        .and()
        .haveNameNotMatching(".*\\.(Jdk|Jctools|ObjectDescriptor|CopyOnWrite).*")
        .should()
        .dependOnClassesThat()
        .haveNameMatching("(java\\.util\\.concurrent|org\\.jctools)\\..*|java\\.lang\\.Thread")
        .orShould()
        .callMethodWhere(
            describe(
                "a VarHandle does more than fence",
                call ->
                    call.getTargetOwner().isEquivalentTo(VarHandle.class)
                        && !call.getName().endsWith("Fence")))
        .check(PRODUCT);
  }

  private static void forbid(String layers, String... targets) {
    noClasses()
        .that(resideInAnyPackage(packages(layers)))
        .should()
        .dependOnClassesThat(resideInAnyPackage(targets))
        .check(PRODUCT);
  }

  private static String[] packages(String names) {
    return Arrays.stream(names.split(" ", -1))
        .map(name -> "org.lockbench." + name + "..")
        .toArray(String[]::new);
  }
}
