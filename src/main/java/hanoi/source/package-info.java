/** A Java source: parsing it, and compiling it in memory. */
@NullMarked
package hanoi.source;

import org.jspecify.annotations.NullMarked;
