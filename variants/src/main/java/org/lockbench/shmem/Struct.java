package org.lockbench.shmem;

import java.util.ArrayList;
import java.util.List;

/** The layout of a shared record, declared field by field in a class's static initialisers. */
public final class Struct {
  /** One field; offset and size are in bytes. */
  public record Field(String name, int offset, int size) {}

  private final String name;
  private final List<Field> fields = new ArrayList<>();
  private int size;

  public Struct(String name) {
    this.name = name;
  }

  /** Appends a four-byte field and returns its word index, for {@link SharedRecord}'s accessors. */
  public int field(String fieldName) {
    return field(fieldName, Integer.BYTES);
  }

  /** Appends a field of whole words and returns the index of its first word. */
  public int field(String fieldName, int bytes) {
    int word = SharedMemory.toWords(size);
    fields.add(new Field(fieldName, size, SharedMemory.toWords(bytes) * Integer.BYTES));
    size += bytes;
    return word;
  }

  /** A new struct that begins with this one's fields. */
  public Struct extend(String newName) {
    Struct extended = new Struct(newName);
    fields.forEach(field -> extended.field(field.name(), field.size()));
    return extended;
  }

  public String name() {
    return name;
  }

  /** In bytes. */
  public int size() {
    return size;
  }

  public List<Field> fields() {
    return List.copyOf(fields);
  }
}
