package org.lockbench.report;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lockbench.results.Host;
import org.lockbench.results.Jvm;
import org.lockbench.results.Result;
import org.lockbench.results.ResultSet;
import org.lockbench.results.internal.RunDetails;

/** The command, machine and JVM behind each source, as far as its files say. */
final class HostSection {
  private HostSection() {}

  static void write(Html html, Study study) {
    html.element("h2", "Host", "id", "host");
    if (study.sources().stream().flatMap(set -> set.rows().stream()).anyMatch(Result::predicted)) {
      html.note("Predicted rows describe a modelled machine, whichever one computed them.");
    }
    for (List<ResultSet> sources :
        Group.grouped(
                study.sources(), source -> Objects.requireNonNullElse(source.host(), source.name()))
            .values()) {
      if (study.sources().size() > 1) {
        html.element("h3", sources.stream().map(ResultSet::name).collect(joining(", ")));
      }
      Host host = sources.get(0).host();
      if (host == null) {
        jvmOfRows(html, sources.get(0));
      } else {
        host(html, host);
      }
      for (ResultSet source : sources) {
        run(html, source.run().details(), sources.size() > 1 ? " of " + source.name() : "");
      }
    }
  }

  private static void run(Html html, RunDetails run, String whose) {
    String arguments = run.commandLine();
    String command = arguments == null ? run.command() : "java -jar benchmarks.jar " + arguments;
    html.open("dl");
    fact(html, "Command" + whose, command.strip());
    fact(html, "Method" + whose, run.method());
    fact(html, "Placement" + whose, run.placement());
    html.close("dl");
  }

  private static void host(Html html, Host host) {
    html.open("dl");
    fact(html, "CPU", host.cpu());
    fact(html, "Cores", host.physicalCores());
    fact(html, "Logical CPUs", host.logicalCpus());
    fact(html, "Cache line (bytes)", host.cacheLineBytes());
    fact(html, "System", host.os());
    fact(html, "Kernel", host.kernel());
    fact(html, "JDK", host.jdk());
    fact(html, "JVM", host.vm());
    fact(html, "JVM flags", spaced(host.jvmFlags()));
    fact(html, "Load at the start", host.loadAverage());
    fact(html, "lockbench", host.lockbenchVersion());
    html.close("dl");
  }

  private static void jvmOfRows(Html html, ResultSet source) {
    html.note("JMH's files name no CPU or kernel.");
    html.open("dl");
    fact(html, "JDK", distinct(source, Jvm::jdk));
    fact(html, "JVM", distinct(source, Jvm::name));
    fact(html, "JVM flags", distinct(source, jvm -> spaced(jvm.flags())));
    html.close("dl");
  }

  private static String distinct(ResultSet source, Function<Jvm, @Nullable String> part) {
    return source.rows().stream()
        .map(row -> Objects.requireNonNullElse(part.apply(row.jvm()), ""))
        .filter(value -> !value.isEmpty())
        .distinct()
        .collect(joining("; "));
  }

  private static String spaced(@Nullable List<String> flags) {
    return flags == null ? "" : String.join(" ", flags);
  }

  private static void fact(Html html, String name, @Nullable Object value) {
    if (value != null && !value.toString().isEmpty()) {
      html.element("dt", name).element("dd", value.toString());
    }
  }
}
