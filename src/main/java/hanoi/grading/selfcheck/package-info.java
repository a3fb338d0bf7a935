/** Checks a program that no teacher has set an exercise for. */
@NullMarked
package hanoi.grading.selfcheck;

import org.jspecify.annotations.NullMarked;
