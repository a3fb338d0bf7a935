/** Stands in for the screen in the child JVM. A program's windows never open, and what it draws is recorded. */
@NullMarked
package hanoi.recorder.child.screen;

import org.jspecify.annotations.NullMarked;
