/** Questions about the next step, and the judging of typed answers. */
@NullMarked
package hanoi.questions.predict;

import org.jspecify.annotations.NullMarked;
