/** Opens anything as a run, and gives no verdict. Start at {@link hanoi.subject.Subject#open}. */
@NullMarked
package hanoi.subject;

import org.jspecify.annotations.NullMarked;
