/** Reads a program's bytecode, finds its recursive methods, and adds the calls that record them. */
@NullMarked
package hanoi.recorder.instrument;

import org.jspecify.annotations.NullMarked;
