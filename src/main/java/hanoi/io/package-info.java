/** Files: reading text, writing a file whole, and resources in the jar. */
@NullMarked
package hanoi.io;

import org.jspecify.annotations.NullMarked;
