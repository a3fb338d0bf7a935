/** Tables, move lists and states as text for a file, a pipe or the clipboard. Users' text stays text in every format. */
@NullMarked
package hanoi.export;

import org.jspecify.annotations.NullMarked;
