package org.example;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.lockbench.backend.Backend;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Setup;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.SubjectDefinition;
import org.lockbench.catalog.Variant;
import org.lockbench.catalog.Workload;
import org.lockbench.shmem.Address;
import org.lockbench.shmem.LayoutClaim;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/** A subject from outside: each backend counts its hits in a cell of its own. */
public class HitCount implements SubjectDefinition<HitCount.Factory> {
  private static final Setting<Integer> STEP = Setting.integer("step", 1, 1, 9, "What a hit adds");

  /** Takes the name of a built-in subject. */
  public static final class NamedPin extends HitCount {
    @Override
    public String name() {
      return "pin";
    }
  }

  /** Hides state from the model in its workload, where no variant leads. */
  public static final class Secretive extends HitCount {
    @Override
    public Workload workload(Setup setup) {
      AtomicInteger unseen = new AtomicInteger();
      return new Hits(setup, this) {
        @Override
        public int operate(Backend backend) {
          return unseen.incrementAndGet() + super.operate(backend);
        }
      };
    }
  }

  /** Says how far apart the cells lie. */
  public interface Factory {
    int stride();
  }

  @Override
  public String name() {
    return "hit-count";
  }

  @Override
  public String description() {
    return "A count of hits for each backend";
  }

  @Override
  public String before() {
    return "packed";
  }

  @Override
  public String after() {
    return "padded";
  }

  @Override
  public List<Variant<Factory>> variants() {
    return List.of(
        new Variant<>("packed", "Cells share lines", "tests", () -> 4),
        new Variant<>("padded", "A line for each cell", "tests", () -> 128));
  }

  @Override
  public List<Setting<?>> settings() {
    return List.of(STEP);
  }

  @Override
  public List<LayoutClaim> layouts() {
    return List.of(new LayoutClaim("padded", "hits", 4, 128, 0, /* ownLine= */ true));
  }

  @Override
  public Workload workload(Setup setup) {
    return new Hits(setup, this);
  }

  private static class Hits implements Workload {
    private final List<Cell> cells;
    private final int step;

    Hits(Setup setup, HitCount definition) {
      step = setup.get(STEP);
      int stride = setup.variant(Subject.of(definition)).stride();
      cells = setup.memory().allocate("hits", Cell.STRUCT, setup.threads(), stride).map(Cell::new);
    }

    @Override
    public int operate(Backend backend) {
      return cells.get(backend.slot()).add(step);
    }

    @Override
    public void check(long operations) {
      int hits = cells.stream().mapToInt(cell -> cell.add(0)).sum();
      // Both wrap round alike.
      requireEqual("H1", "the number of hits lost", (int) operations * step - hits, 0);
    }
  }

  private static final class Cell extends SharedRecord {
    static final Struct STRUCT = new Struct("HitCell");
    private static final int HITS = STRUCT.field("hits");

    Cell(Address address) {
      super(address);
    }

    int add(int hits) {
      return getAndAdd(HITS, hits);
    }
  }

  /** Writes a plug-in that offers one of these definitions. */
  public static Path packInto(Path file, Class<? extends HitCount> offered) throws IOException {
    try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(file))) {
      for (Class<?> type : HitCount.class.getNestMembers()) {
        String classFile = type.getName().replace('.', '/') + ".class";
        try (InputStream code = type.getResourceAsStream("/" + classFile)) {
          jar.putNextEntry(new JarEntry(classFile));
          code.transferTo(jar);
        }
      }
      jar.putNextEntry(new JarEntry("META-INF/services/" + SubjectDefinition.class.getName()));
      jar.write(offered.getName().getBytes(UTF_8));
    }
    return file;
  }
}
