/** Which panes are on show, and how they share the window. It places components and knows nothing of what they show. */
@NullMarked
package hanoi.ui.layout;

import org.jspecify.annotations.NullMarked;
