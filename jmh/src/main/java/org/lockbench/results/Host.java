package org.lockbench.results;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The machine of a run, as its {@code host.json} describes it. Absent facts are null. */
public record Host(
    @Nullable String lockbenchVersion,
    @Nullable String cpu,
    @Nullable Integer physicalCores,
    @Nullable Integer logicalCpus,
    @Nullable Integer cacheLineBytes,
    @Nullable String os,
    @Nullable String kernel,
    @Nullable String jdk,
    @Nullable String vm,
    @Nullable List<String> jvmFlags,
    @Nullable Double loadAverage) {}
