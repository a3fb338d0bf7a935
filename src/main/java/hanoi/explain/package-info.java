/** Says why a run works, one level at a time, and where two runs differ. */
@NullMarked
package hanoi.explain;

import org.jspecify.annotations.NullMarked;
