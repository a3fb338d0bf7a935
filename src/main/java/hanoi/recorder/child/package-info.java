/**
 * What runs in the child JVM beside the student's program. It uses nothing but the JDK, and no lambdas, which would
 * double the child's start-up time.
 */
@NullMarked
package hanoi.recorder.child;

import org.jspecify.annotations.NullMarked;
