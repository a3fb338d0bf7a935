/** Compiles a program in memory, with javac or with Eclipse's compiler. */
@NullMarked
package hanoi.source.compile;

import org.jspecify.annotations.NullMarked;
