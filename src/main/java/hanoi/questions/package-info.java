/**
 * Questions made from any run, with their answers, for practice on screen and for paper. A version code must give the
 * same questions in every later release, so do not change how they use their {@link java.util.Random}.
 */
@NullMarked
package hanoi.questions;

import org.jspecify.annotations.NullMarked;
