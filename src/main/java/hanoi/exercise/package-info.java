/** What a teacher's model solution asks for: its task and its cases. */
@NullMarked
package hanoi.exercise;

import org.jspecify.annotations.NullMarked;
