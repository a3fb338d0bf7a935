/** The console: one class for each command. Bad input ends in one line on standard error and exit code 2. */
@NullMarked
package hanoi.cli;

import org.jspecify.annotations.NullMarked;
