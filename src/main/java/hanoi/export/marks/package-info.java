/** Reports, marks.csv and the students' feedback pages. */
@NullMarked
package hanoi.export.marks;

import org.jspecify.annotations.NullMarked;
