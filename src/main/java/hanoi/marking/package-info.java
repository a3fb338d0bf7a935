/** Opens what a student hands in, plays it on the board, and says what happened in words that they can act on. */
@NullMarked
package hanoi.marking;

import org.jspecify.annotations.NullMarked;
