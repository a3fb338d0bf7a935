/** The pegs and disks. */
@NullMarked
package hanoi.draw.pegs;

import org.jspecify.annotations.NullMarked;
