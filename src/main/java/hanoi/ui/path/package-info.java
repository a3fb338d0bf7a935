/** Leads a student along the path, and a newcomer through the tour. */
@NullMarked
package hanoi.ui.path;

import org.jspecify.annotations.NullMarked;
