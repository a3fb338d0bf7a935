/** Worksheets, their keys and tables, laid out on pages or written as HTML for a word processor. */
@NullMarked
package hanoi.export.paper;

import org.jspecify.annotations.NullMarked;
