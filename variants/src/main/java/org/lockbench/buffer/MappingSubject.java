package org.lockbench.buffer;

import static org.lockbench.buffer.SweepSubject.SWEEP;
import static org.lockbench.catalog.Trait.JAVA_OBJECTS;
import static org.lockbench.catalog.Trait.WAITS_OUTSIDE_BACKEND;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lockbench.backend.Event;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Setup;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.SubjectDefinition;
import org.lockbench.catalog.Variant;
import org.lockbench.catalog.Workload;
import org.lockbench.catalog.internal.Patch;

/** Do 128 partitions of the buffer mapping beat 16? */
public final class MappingSubject implements SubjectDefinition<Mapping.Factory>, Patch.OnTour {
  public static final Subject<Mapping.Factory> MAPPING = Subject.of(new MappingSubject());

  private static final Pattern PARTITIONS = Pattern.compile("partitions-(0|[1-9][0-9]{0,8})");

  @Override
  public String name() {
    return "mapping";
  }

  @Override
  public String description() {
    return "Finding a page's buffer, which keeps the page while pinned (partitions-N takes any power of two)";
  }

  @Override
  public String before() {
    return "partitions-16";
  }

  @Override
  public String after() {
    return "partitions-128";
  }

  @Override
  public Patch patch() {
    return new Patch(
        2,
        "spreads page lookups over 128 locks instead of 16",
        /* formsGroups= */ false,
        Map.of("sweep", List.of("spinlock"), "workingSet", List.of("5.47")),
        "Its mail saw the gain only with the cheaper clock sweep and a pool that misses, so"
            + " this ran with sweep=spinlock and workingSet=5.47, the mail's scale 3000.");
  }

  @Override
  public List<Variant<Mapping.Factory>> variants() {
    return List.of(
        partitions(16, "9.4"),
        partitions(128, "9.5, 3acc10c9"),
        new Variant<>(
            "one-partition",
            "128 partitions, of which an eviction locks the old one and then the new one",
            "16, dad50f677",
            OnePartitionMapping::new),
        new Variant<>(
            "jdk-chm",
            "A ConcurrentHashMap: get, pin, then validate the tag",
            "JDK",
            JdkChmMapping::new,
            JAVA_OBJECTS,
            WAITS_OUTSIDE_BACKEND),
        new Variant<>(
            "optimistic",
            "128 partitions, but a hit takes no lock: look, pin, then validate the tag",
            "lockbench",
            OptimisticMapping::new),
        new Variant<>(
            "versioned",
            "As optimistic, but a hot page is read with no pin or lock, and validated by its version",
            "lockbench, after LeanStore and vmcache",
            VersionedMapping::new));
  }

  @Override
  public Optional<Variant<Mapping.Factory>> unlistedVariant(String name) {
    Matcher matcher = PARTITIONS.matcher(name);
    return matcher.matches()
        ? Optional.of(partitions(Integer.parseInt(matcher.group(1)), "NUM_BUFFER_PARTITIONS"))
        : Optional.empty();
  }

  private static Variant<Mapping.Factory> partitions(int count, String origin) {
    return new Variant<>(
        "partitions-" + count,
        count + " LWLocks divide the table",
        origin,
        PartitionedMapping.of(count));
  }

  @Override
  public List<Setting<?>> settings() {
    return BufferWorkload.settings(Setting.variantOf(SWEEP, "lwlock"));
  }

  @Override
  public List<Event> events() {
    return BufferWorkload.EVENTS;
  }

  @Override
  public Workload workload(Setup setup) {
    return new BufferWorkload(setup);
  }
}
