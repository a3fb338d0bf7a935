/** What a source's syntax tree says: its statements, its variables, and the value of an expression. */
@NullMarked
package hanoi.source.syntax;

import org.jspecify.annotations.NullMarked;
