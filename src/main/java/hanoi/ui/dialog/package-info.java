/** The dialogs for pictures, worksheets and marks, and the code that saves and prints. */
@NullMarked
package hanoi.ui.dialog;

import org.jspecify.annotations.NullMarked;
