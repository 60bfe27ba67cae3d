package org.lockbench.duel.internal.guest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A message between lockbench and a {@link Guest}: lists of texts, by name. */
public final class Note {
  private final Map<String, List<String>> values = new LinkedHashMap<>();

  public static Note of(String kind) {
    return new Note().with("kind", kind);
  }

  public boolean is(String kind) {
    return text("kind").equals(kind);
  }

  public Note with(String name, Object value) {
    return withAll(name, Collections.singleton(value));
  }

  public Note withAll(String name, Collection<?> items) {
    List<String> texts = values.computeIfAbsent(name, unused -> new ArrayList<>());
    items.forEach(item -> texts.add(item.toString()));
    return this;
  }

  public List<String> list(String name) {
    return values.getOrDefault(name, Collections.emptyList());
  }

  public boolean has(String name) {
    return !list(name).isEmpty();
  }

  public String text(String name) {
    return has(name) ? list(name).get(0) : "";
  }

  public long number(String name) {
    return Long.parseLong(text(name));
  }

  public int count(String name) {
    return Integer.parseInt(text(name));
  }

  public void write(DataOutputStream out) throws IOException {
    out.writeInt(values.size());
    for (Map.Entry<String, List<String>> entry : values.entrySet()) {
      out.writeUTF(entry.getKey());
      out.writeInt(entry.getValue().size());
      for (String text : entry.getValue()) {
        // A result is too long for writeUTF.
        byte[] bytes = text.getBytes(UTF_8);
        out.writeInt(bytes.length);
        out.write(bytes);
      }
    }
    out.flush();
  }

  public static Note read(DataInputStream in) throws IOException {
    Note note = new Note();
    for (int names = in.readInt(); names > 0; names--) {
      String name = in.readUTF();
      for (int texts = in.readInt(); texts > 0; texts--) {
        byte[] bytes = new byte[in.readInt()];
        in.readFully(bytes);
        note.with(name, new String(bytes, UTF_8));
      }
    }
    return note;
  }
}
