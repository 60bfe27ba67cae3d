/** Asks JOL where the live shared records really are. */
@NullMarked
package org.lockbench.layout;

import org.jspecify.annotations.NullMarked;
