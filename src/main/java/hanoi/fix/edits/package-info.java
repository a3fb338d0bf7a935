/** Proposes small edits of a source. It runs nothing, so it does not know which of them is right. */
@NullMarked
package hanoi.fix.edits;

import org.jspecify.annotations.NullMarked;
