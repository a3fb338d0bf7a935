/** Makes worksheets, each named by a version code. */
@NullMarked
package hanoi.questions.worksheet;

import org.jspecify.annotations.NullMarked;
