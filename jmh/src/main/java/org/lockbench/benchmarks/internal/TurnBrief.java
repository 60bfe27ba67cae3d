package org.lockbench.benchmarks.internal;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * What a fork is to build before it takes turns.
 *
 * @param copies by thread count, how many copies of the workload the turns rotate over
 */
public record TurnBrief(
    String subject, Map<String, String> values, Map<Integer, Integer> copies, CpuPlacement placement) {

  public void write(DataOutput out) throws IOException {
    out.writeUTF(subject);
    out.writeInt(values.size());
    for (Map.Entry<String, String> value : values.entrySet()) {
      out.writeUTF(value.getKey());
      out.writeUTF(value.getValue());
    }
    out.writeInt(copies.size());
    for (Map.Entry<Integer, Integer> count : copies.entrySet()) {
      out.writeInt(count.getKey());
      out.writeInt(count.getValue());
    }
    out.writeUTF(placement.encode());
  }

  static TurnBrief read(DataInput in) throws IOException {
    String subject = in.readUTF();
    Map<String, String> values = new LinkedHashMap<>();
    for (int left = in.readInt(); left > 0; left--) {
      values.put(in.readUTF(), in.readUTF());
    }
    Map<Integer, Integer> copies = new LinkedHashMap<>();
    for (int left = in.readInt(); left > 0; left--) {
      copies.put(in.readInt(), in.readInt());
    }
    return new TurnBrief(subject, values, copies, CpuPlacement.decode(in.readUTF()));
  }
}
