/** The worksheets of scheme 1. Teachers keep their codes, so nothing that they ask may change. */
@NullMarked
package hanoi.questions.scheme1;

import org.jspecify.annotations.NullMarked;
