package org.lockbench.layout;

/**
 * The outcome of one variant's layout check.
 *
 * @param finding what holds, or what does not
 * @param picture the record's fields and a map of its cache lines
 */
public record LayoutFinding(
    String subject, String variant, boolean ok, String finding, String picture) {}
