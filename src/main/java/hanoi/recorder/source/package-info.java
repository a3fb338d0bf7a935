/** A program as text: compiling it in memory, and finding what the compiler leaves out, such as comments. */
@NullMarked
package hanoi.recorder.source;

import org.jspecify.annotations.NullMarked;
