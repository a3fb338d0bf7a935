/** The cursor in a run: where we are, and the ways to go elsewhere. It has no clock or thread of its own, and no Swing. */
@NullMarked
package hanoi.playback;

import org.jspecify.annotations.NullMarked;
