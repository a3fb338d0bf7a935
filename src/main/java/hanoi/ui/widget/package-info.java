/** General Swing parts: fields, menus, keys, text that wraps, and background work. */
@NullMarked
package hanoi.ui.widget;

import org.jspecify.annotations.NullMarked;
