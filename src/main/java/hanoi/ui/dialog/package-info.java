/** What takes a run or a class out of the main window: the dialogs for pictures, worksheets and marks, saving and printing. */
@NullMarked
package hanoi.ui.dialog;

import org.jspecify.annotations.NullMarked;
