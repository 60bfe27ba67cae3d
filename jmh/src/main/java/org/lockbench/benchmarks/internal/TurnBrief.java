package org.lockbench.benchmarks.internal;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * What a fork is to build before it takes turns.
 *
 * @param copies how many copies of the workload the turns rotate over
 */
public record TurnBrief(
    String subject, Map<String, String> values, int threads, int copies, CpuPlacement placement) {

  public void write(DataOutput out) throws IOException {
    out.writeUTF(subject);
    out.writeInt(values.size());
    for (Map.Entry<String, String> value : values.entrySet()) {
      out.writeUTF(value.getKey());
      out.writeUTF(value.getValue());
    }
    out.writeInt(threads);
    out.writeInt(copies);
    out.writeUTF(placement.encode());
  }

  static TurnBrief read(DataInput in) throws IOException {
    String subject = in.readUTF();
    Map<String, String> values = new LinkedHashMap<>();
    for (int left = in.readInt(); left > 0; left--) {
      values.put(in.readUTF(), in.readUTF());
    }
    return new TurnBrief(
        subject, values, in.readInt(), in.readInt(), CpuPlacement.decode(in.readUTF()));
  }
}
