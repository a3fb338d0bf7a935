/** General Swing parts: the look, layouts, text that wraps, a table of any length, and slow work. None of them knows a run. */
@NullMarked
package hanoi.ui.widget;

import org.jspecify.annotations.NullMarked;
