package org.lockbench.descriptor;

import static org.lockbench.catalog.Trait.JAVA_OBJECTS;
import static org.lockbench.catalog.Trait.NEEDS_ALIGNED_OBJECTS;
import static org.lockbench.catalog.Trait.RECONSTRUCTION;
import static org.lockbench.pin.PinSubject.PIN;

import java.util.List;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Setup;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.SubjectDefinition;
import org.lockbench.catalog.Variant;
import org.lockbench.catalog.Workload;
import org.lockbench.pin.internal.PinSettings;
import org.lockbench.shmem.LayoutClaim;
import org.lockbench.workload.internal.Access;

/**
 * What does it cost when buffer descriptors straddle cache lines? The load is that of {@code pin}.
 */
public final class DescriptorSubject implements SubjectDefinition<DescriptorLayout> {
  public static final Subject<DescriptorLayout> DESCRIPTOR = Subject.of(new DescriptorSubject());

  @Override
  public String name() {
    return "descriptor";
  }

  @Override
  public String description() {
    return "Where buffer descriptors lie in their cache lines";
  }

  @Override
  public String before() {
    return "packed-80";
  }

  @Override
  public String after() {
    return "aligned-64";
  }

  @Override
  public List<Variant<DescriptorLayout>> variants() {
    return List.of(
        new Variant<>(
            "packed-80",
            "80 bytes each, so all of them straddle lines",
            "6150a1b0 on POWER",
            ArrayLayout.packed80()),
        new Variant<>(
            "aligned-64",
            "One descriptor to a line",
            "9.6, 48354581 with 008608b9",
            ArrayLayout.aligned64()),
        new Variant<>(
            "unaligned-64",
            "64 bytes each, starting 32 bytes into a line",
            "before ed127002d8",
            ArrayLayout.unaligned64(),
            RECONSTRUCTION),
        new Variant<>(
            "separate-locks",
            "One descriptor to a line, and its content lock in another",
            "9.5, before 6150a1b0",
            new SeparateLocksLayout()),
        new Variant<>(
            "object-64",
            "An ordinary 64-byte Java object, with its content lock beside it",
            "lockbench",
            ObjectDescriptor::allocate,
            JAVA_OBJECTS,
            NEEDS_ALIGNED_OBJECTS));
  }

  /** On one hot buffer there would be no neighbours to share a line with. */
  @Override
  public List<Setting<?>> settings() {
    return PinSettings.with(Access.Pattern.NEIGHBOURS, Setting.variantOf(PIN, "spinlock"));
  }

  @Override
  public List<LayoutClaim> layouts() {
    return List.of(
        new LayoutClaim("packed-80", "buffer", 80, 80, 0, /* ownLine= */ false),
        new LayoutClaim("aligned-64", "buffer", 64, 64, 0, /* ownLine= */ true),
        new LayoutClaim("unaligned-64", "buffer", 64, 64, 32, /* ownLine= */ false),
        new LayoutClaim("separate-locks", "buffer", 64, 64, 0, /* ownLine= */ true),
        new LayoutClaim("separate-locks", "content lock", 24, 64, 0, /* ownLine= */ true),
        new LayoutClaim("object-64", "buffer", 64, LayoutClaim.ANY_STRIDE, 0, /* ownLine= */ true));
  }

  @Override
  public Workload workload(Setup setup) {
    return PIN.definition().workload(setup);
  }
}
