/** {@link hanoi.Main} joins the two front ends, the console and the window. The jar reaches it through {@link hanoi.JarMain}. */
@NullMarked
package hanoi;

import org.jspecify.annotations.NullMarked;
