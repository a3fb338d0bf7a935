/** Small containers that the JDK lacks. */
@NullMarked
package hanoi.util;

import org.jspecify.annotations.NullMarked;
