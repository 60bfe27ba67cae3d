package org.lockbench.reproduce;

import java.util.LinkedHashMap;
import java.util.Map;

/** One figure of a mail: a build, in a setting, with the mail's number of clients. */
record Point(Setting setting, Build build, int clients) {
  /**
   * Part of a mail's matrix, and the parameters that stand for it here.
   *
   * @param name as in the published figures
   */
  record Setting(String name, Map<String, String> params) {}

  record Build(String name, Map<String, String> params) {}

  Map<String, String> params() {
    Map<String, String> params = new LinkedHashMap<>(setting.params());
    params.putAll(build.params());
    return params;
  }
}
