/** The mails' experiments: their matrices, their figures, and what a run says of their claims. */
@NullMarked
package org.lockbench.reproduce;

import org.jspecify.annotations.NullMarked;
