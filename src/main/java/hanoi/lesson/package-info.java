/** The short program that students read, and what is said about it. */
@NullMarked
package hanoi.lesson;

import org.jspecify.annotations.NullMarked;
