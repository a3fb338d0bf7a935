/** Which panes are shown, and how they share the window. It places components and does not know what they show. */
@NullMarked
package hanoi.ui.layout;

import org.jspecify.annotations.NullMarked;
