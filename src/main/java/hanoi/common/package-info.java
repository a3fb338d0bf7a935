/** Small tools that know nothing of runs or puzzles. The library's packages do without them, so that it stays small. */
@NullMarked
package hanoi.common;

import org.jspecify.annotations.NullMarked;
