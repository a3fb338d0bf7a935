/** What a program draws: its shapes, which call drew each one, and whether two pictures are the same. */
@NullMarked
package hanoi.drawing;

import org.jspecify.annotations.NullMarked;
