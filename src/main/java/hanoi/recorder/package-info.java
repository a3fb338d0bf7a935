/** What one run of a program did, stored in columns, and read as a trace. */
@NullMarked
package hanoi.recorder;

import org.jspecify.annotations.NullMarked;
