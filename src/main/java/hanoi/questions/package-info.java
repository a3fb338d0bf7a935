/**
 * Questions drawn from any run, with their answers, for practice on screen and for paper. A version code must give the
 * same ones in every later release, so what is asked for a given {@link java.util.Random} may not change.
 */
@NullMarked
package hanoi.questions;

import org.jspecify.annotations.NullMarked;
