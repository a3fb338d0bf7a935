/**
 * The steps, frames and source text of any recursive run. Nothing here knows the puzzle: a factorial has a trace too.
 * Start at {@link hanoi.trace.Trace}.
 */
@NullMarked
package hanoi.trace;

import org.jspecify.annotations.NullMarked;
