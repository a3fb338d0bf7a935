/** The parts of the main window that every feature builds on. */
@NullMarked
package hanoi.ui.shell;

import org.jspecify.annotations.NullMarked;
