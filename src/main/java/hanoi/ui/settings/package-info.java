/** What the window remembers from one day to the next. */
@NullMarked
package hanoi.ui.settings;

import org.jspecify.annotations.NullMarked;
