/** Writes a program's values as text, in the child JVM, without running any of its code. */
@NullMarked
package hanoi.recorder.child.values;

import org.jspecify.annotations.NullMarked;
