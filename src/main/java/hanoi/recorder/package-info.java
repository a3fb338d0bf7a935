/** Compiles and runs a student's program in a JVM of its own, and makes a trace of what it did. */
@NullMarked
package hanoi.recorder;

import org.jspecify.annotations.NullMarked;
