/** Paints what a program has drawn. */
@NullMarked
package hanoi.draw.drawing;

import org.jspecify.annotations.NullMarked;
