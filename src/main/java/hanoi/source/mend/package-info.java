/** Mends what typesetting or pasting has done to a source, and tells Java from other text. */
@NullMarked
package hanoi.source.mend;

import org.jspecify.annotations.NullMarked;
