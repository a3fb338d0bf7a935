/** Reads a recording as a teacher would: what each parameter is for, and which line gave a call the wrong job. */
@NullMarked
package hanoi.marking.diagnosis;

import org.jspecify.annotations.NullMarked;
