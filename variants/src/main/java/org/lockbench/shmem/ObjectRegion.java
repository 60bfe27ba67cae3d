package org.lockbench.shmem;

import java.util.List;

/** Shared records that are Java objects, each meant to fill one cache line. */
public record ObjectRegion(String name, List<?> objects) {}
