/**
 * Pictures of a run. A layout is a pure function from a size to places, and a painter puts it on a
 * {@link hanoi.draw.Surface}, so nothing here needs a window.
 */
@NullMarked
package hanoi.draw;

import org.jspecify.annotations.NullMarked;
