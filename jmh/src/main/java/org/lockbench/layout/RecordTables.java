package org.lockbench.layout;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.Variant;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.Struct;

/** Field tables of the records that live in a segment, where JOL sees only an {@code int[]}. */
public final class RecordTables {
  private static final List<Integer> BACKENDS = List.of(1, 2, 32);

  private RecordTables() {}

  /** The table of each kind of record that any variant's workload allocates. */
  public static Set<String> all(Catalog catalog) {
    Set<String> tables = new LinkedHashSet<>();
    for (Subject<?> subject : catalog.subjects()) {
      for (Variant<?> variant : catalog.variants(subject)) {
        Specimen specimen =
            Specimen.of(catalog, subject, variant.name(), BACKENDS, SharedMemory::compact);
        specimen.memory().regions().forEach(region -> tables.add(fields(region.struct())));
      }
    }
    return tables;
  }

  static String fields(Struct struct) {
    StringBuilder table = new StringBuilder();
    table.append("  ").append(struct.name()).append(", ").append(struct.size()).append(" bytes\n");
    table.append("    OFF    SZ  FIELD\n");
    for (Struct.Field field : struct.fields()) {
      table.append(
          String.format(
              Locale.ROOT, "  %5d %5d  %s\n", field.offset(), field.size(), field.name()));
    }
    return table.toString();
  }
}
