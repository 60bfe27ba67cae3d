/**
 * Pairs the rows of result sets, judges each pair and prints the outcome. {@link
 * org.lockbench.compare.Comparer} is the way in; docs/comparing.md gives the method.
 */
@NullMarked
package org.lockbench.compare;

import org.jspecify.annotations.NullMarked;
