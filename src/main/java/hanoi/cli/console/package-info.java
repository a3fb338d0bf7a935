/** The standard streams, and a progress bar on a terminal. */
@NullMarked
package hanoi.cli.console;

import org.jspecify.annotations.NullMarked;
