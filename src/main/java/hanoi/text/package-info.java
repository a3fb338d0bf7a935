/** What we say to people: numbers in words, their mistakes, and our assumptions. */
@NullMarked
package hanoi.text;

import org.jspecify.annotations.NullMarked;
