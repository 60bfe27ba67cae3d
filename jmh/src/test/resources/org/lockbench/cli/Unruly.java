import java.util.List;
import java.util.Optional;
import org.lockbench.backend.Backend;
import org.lockbench.catalog.Plugin;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Setup;
import org.lockbench.catalog.SubjectDefinition;
import org.lockbench.catalog.Variant;
import org.lockbench.catalog.Workload;
import org.lockbench.spinlock.Mutex;
import org.lockbench.spinlock.SpinlockSubject;

/**
 * A plug-in that goes wrong as a system property says, such as {@code factory:error}. It is
 * compiled by the tests, so that its classes are in its jar and nowhere else.
 */
public final class Unruly implements Plugin, SubjectDefinition<String> {
  @Override
  public void register(Registry registry) {
    misbehave("register");
    registry.add(
        SpinlockSubject.SPINLOCK,
        new Variant<>(
            System.getProperty("unruly.name", "unruly"),
            "Goes wrong",
            "tests",
            memory -> {
              misbehave("factory");
              return new Lock();
            }));
  }

  private static final class Lock implements Mutex {
    private boolean begun;

    @Override
    public int withLock(Backend backend, CriticalSection section) {
      if (!begun) {
        begun = true;
        misbehave("operation");
      }
      // The model runs a backend alone before it simulates, and this is the only way to tell.
      if (cue().startsWith("simulation:")
          && List.of(new Throwable().getStackTrace()).toString().contains("Simulation.live")) {
        misbehave("simulation");
      }
      return section.run(backend);
    }
  }

  @Override
  public String name() {
    misbehave("name");
    return "wild";
  }

  @Override
  public String description() {
    return "Goes wrong";
  }

  @Override
  public String before() {
    return "only";
  }

  @Override
  public String after() {
    return "only";
  }

  @Override
  public List<Variant<String>> variants() {
    misbehave("variants");
    return List.of(new Variant<>("only", "Does nothing", "tests", ""));
  }

  @Override
  public Optional<Variant<String>> unlistedVariant(String name) {
    misbehave("unlisted");
    return Optional.empty();
  }

  @Override
  public List<Setting<?>> settings() {
    return List.of();
  }

  @Override
  public Workload workload(Setup setup) {
    misbehave("workload");
    return new Workload() {
      @Override
      public int operate(Backend backend) {
        return 0;
      }

      @Override
      public void check(long operations) {}
    };
  }

  private static String cue() {
    return System.getProperty("unruly", "");
  }

  private static void misbehave(String place) {
    String cue = cue();
    if (cue.equals("chatter")) {
      System.out.println("chatter from " + place);
    } else if (cue.startsWith(place + ":")) {
      switch (cue.substring(place.length() + 1)) {
        case "error" -> throw new AssertionError("out of\norder");
        case "refusal" -> throw new IllegalArgumentException("not today");
        case "silence" -> throw new IllegalStateException();
        case "checked" -> Unruly.<RuntimeException>sneak(new java.io.IOException("no disk"));
        case "recursion" -> misbehave(place);
        case "loop" -> loopWhile(cue);
        default -> throw new UnsupportedOperationException(cue);
      }
    }
  }

  /** Ends with the test, which clears the cue. */
  private static void loopWhile(String cue) {
    while (cue().equals(cue)) {}
  }

  @SuppressWarnings("unchecked")
  private static <T extends Throwable> void sneak(Throwable any) throws T {
    throw (T) any;
  }
}
