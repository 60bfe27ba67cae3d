package org.lockbench.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.lockbench.pin.PinSubject.PIN;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CatalogTest {
  private static final String SERVICE = "META-INF/services/" + Plugin.class.getName();

  private final Catalog catalog = Catalog.load();
  @TempDir Path folder;

  @Test
  void everySubjectHasDistinctVariantsIncludingBeforeAndAfter() {
    for (Subject<?> subject : catalog.subjects()) {
      assertThat(catalog.variants(subject).stream().map(Variant::name))
          .doesNotHaveDuplicates()
          .contains(subject.before(), subject.after());
    }
  }

  @Test
  void unknownNamesListTheChoices() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> catalog.subject("pins"))
        .withMessageContainingAll("'pins'", "lwlock");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> catalog.variant(PIN, "CAS"))
        .withMessageContainingAll("'CAS'", "cas-backoff");
  }

  @Test
  void aVariantsNameCannotLeaveItsFolder() {
    assertThatIllegalArgumentException().isThrownBy(() -> new Variant<>("../x", "", "", ""));
  }

  @Test
  void unloadableJarsAreNamedWithTheCause() throws IOException {
    assertRejected(folder.resolve("missing.jar"), "no such file");
    assertRejected(Files.writeString(folder.resolve("text.jar"), "text"), "not a readable jar");
    assertRejected(jar("plain.jar", "readme.txt", ""), "has no META-INF/services");
    assertRejected(jar("empty.jar", SERVICE, ""), "names no class");
    assertRejected(jar("typo.jar", SERVICE, "com.example.Absent"), "com.example.Absent");
  }

  private static void assertRejected(Path jar, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Catalog.load(List.of(jar)))
        .withMessageContainingAll(jar.toString(), cause);
  }

  private Path jar(String name, String entry, String text) throws IOException {
    Path jar = folder.resolve(name);
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
      out.putNextEntry(new JarEntry(entry));
      out.write(text.getBytes(UTF_8));
    }
    return jar;
  }
}
