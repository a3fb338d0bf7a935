/** Opens a subject in the window, and opens it again when its file changes. */
@NullMarked
package hanoi.ui.open;

import org.jspecify.annotations.NullMarked;
