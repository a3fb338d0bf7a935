/** The three ways to practise: predicting each step, typing the dry run, and solving the puzzle by hand. */
@NullMarked
package hanoi.ui.practice;

import org.jspecify.annotations.NullMarked;
