/** What the child JVM and its parent say to each other. */
@NullMarked
package hanoi.recorder.child.protocol;

import org.jspecify.annotations.NullMarked;
