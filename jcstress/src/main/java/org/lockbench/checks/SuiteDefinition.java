package org.lockbench.checks;

/**
 * Supplies one subject's checks. A jar names its public class in {@code
 * META-INF/services/org.lockbench.checks.SuiteDefinition}, as lockbench does for its own.
 */
public interface SuiteDefinition {
  Suite suite();
}
