package org.lockbench.results.internal;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;

/**
 * The record of one of our formats, whose components are its keys. Users keep these files, so a key
 * is never renamed or removed, and a change that an old reader would misread needs a new version.
 */
@JsonPropertyOrder(Versioned.KEY)
@JsonIgnoreProperties(value = Versioned.KEY, allowGetters = true)
public interface Versioned {
  String KEY = "formatVersion";
  int CURRENT = 1;

  @JsonProperty(KEY)
  default int formatVersion() {
    return CURRENT;
  }
}
