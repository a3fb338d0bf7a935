/** Commands, which serve a menu item, a button and keys at once, and those that change what the window shows. */
@NullMarked
package hanoi.ui.command;

import org.jspecify.annotations.NullMarked;
