/** Pictures of a run, drawn by the window's painters, and the surfaces that put them into SVG, PNG, PDF and GIF files. */
@NullMarked
package hanoi.export.picture;

import org.jspecify.annotations.NullMarked;
