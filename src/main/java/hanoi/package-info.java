/** {@link hanoi.Main} joins the two front ends, the console and the window.  */
@NullMarked
package hanoi;

import org.jspecify.annotations.NullMarked;
