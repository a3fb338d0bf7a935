/**
 * The window. {@link hanoi.ui.Visualizer} is the whole product in one panel; this package holds it, its commands and
 * its bars of controls. The views of a step are in {@code pane}, {@code layout} places them, and {@code practice} asks
 * about them. Other windows are in {@code dialog}, and general Swing parts are in {@code widget}.
 */
@NullMarked
package hanoi.ui;

import org.jspecify.annotations.NullMarked;
