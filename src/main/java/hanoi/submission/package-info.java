/** Turns a folder or a zip into students and their files. */
@NullMarked
package hanoi.submission;

import org.jspecify.annotations.NullMarked;
