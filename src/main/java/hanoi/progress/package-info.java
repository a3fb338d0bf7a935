/** The path through the examples, and how far a student has come on it. */
@NullMarked
package hanoi.progress;

import org.jspecify.annotations.NullMarked;
