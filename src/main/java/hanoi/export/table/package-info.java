/** Tables as text, CSV, TSV, Markdown and HTML. */
@NullMarked
package hanoi.export.table;

import org.jspecify.annotations.NullMarked;
