/**
 * A bounded queue, as a subject for lockbench.
 *
 * <ul>
 *   <li>Q1: every item that is put in comes out exactly once.
 *   <li>Q2: items come out in the order in which they went in.
 *   <li>Q3: an offer fails only if the queue is full, and a poll only if it is empty.
 * </ul>
 */
@NullMarked
package com.example.queue;

import org.jspecify.annotations.NullMarked;
