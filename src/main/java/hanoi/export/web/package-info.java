/** HTML pages. */
@NullMarked
package hanoi.export.web;

import org.jspecify.annotations.NullMarked;
