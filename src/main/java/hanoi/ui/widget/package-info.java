/** General Swing parts: the look, layouts, text that wraps, and a table of any length. None of them knows a run. */
@NullMarked
package hanoi.ui.widget;

import org.jspecify.annotations.NullMarked;
