/** A program as bytecode: which methods are recursive, what it may use, and the calls to the probe that record it. */
@NullMarked
package hanoi.recorder.code;

import org.jspecify.annotations.NullMarked;
