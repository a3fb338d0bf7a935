/** A source's text: its lines, tokens and problems, and the class that a fragment is put into. */
@NullMarked
package hanoi.source;

import org.jspecify.annotations.NullMarked;
