/** General Swing parts: the look, layouts, text that wraps, a table of any length, and background work. */
@NullMarked
package hanoi.ui.widget;

import org.jspecify.annotations.NullMarked;
