/** The theme, the zoom, the fonts and the icons. */
@NullMarked
package hanoi.ui.look;

import org.jspecify.annotations.NullMarked;
