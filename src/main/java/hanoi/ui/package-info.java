/** The window. {@link hanoi.ui.Visualizer} is the whole product in one panel, which it builds from the packages below this one. */
@NullMarked
package hanoi.ui;

import org.jspecify.annotations.NullMarked;
