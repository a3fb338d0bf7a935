/** Starts the child JVM, gives it a program, and reads its events into a recording. */
@NullMarked
package hanoi.recorder.launch;

import org.jspecify.annotations.NullMarked;
