/** Pictures of a run. Layouts compute positions, and painters draw them on any {@link hanoi.draw.Surface}. */
@NullMarked
package hanoi.draw;

import org.jspecify.annotations.NullMarked;
