package org.lockbench.reproduce;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.lockbench.reproduce.Point.Build;
import org.lockbench.reproduce.Point.Setting;

/** Every build at every client count, in one setting. The first build is the baseline. */
record Table(Setting setting, List<Build> builds, List<Integer> clients) {
  /** The mails' writing runs went on for many minutes, by when the CLOG outgrows its buffers. */
  Map<String, String> database() {
    boolean writes = !setting.params().getOrDefault("script", "select-only").equals("select-only");
    return writes ? Map.of("age", "10000000") : Map.of();
  }

  Point at(String build, int count) {
    Build named =
        builds.stream()
            .filter(each -> each.name().equals(build))
            .findFirst()
            .orElseThrow(() -> new IllegalStateException(setting.name() + " has no " + build));
    return new Point(setting, named, count);
  }

  Contrast contrast(String baseline, String candidate, int count) {
    return new Contrast(at(baseline, count), at(candidate, count));
  }

  Contrast overBaseline(String candidate, int count) {
    return contrast(builds.get(0).name(), candidate, count);
  }

  List<Point> points() {
    List<Point> points = new ArrayList<>();
    builds.forEach(build -> clients.forEach(count -> points.add(at(build.name(), count))));
    return points;
  }

  List<Contrast> contrasts() {
    return points().stream()
        .skip(clients.size())
        .map(point -> overBaseline(point.build().name(), point.clients()))
        .toList();
  }
}
