/** Changes a program's classes so that they use the child JVM's stand-ins for windows. */
@NullMarked
package hanoi.recorder.instrument.screen;

import org.jspecify.annotations.NullMarked;
