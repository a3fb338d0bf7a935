package hanoi.ui.practice;

import hanoi.ui.layout.Workspace;
import java.util.Optional;
import javax.swing.JComponent;

/** A practice mode that is running. */
public interface Mode {
    /** The bar that this mode shows in place of the sentence. */
    JComponent bar();

    /** The component that this mode shows in place of the dry run or the pegs. */
    default Optional<Workspace.Replacement> replacement() {
        return Optional.empty();
    }

    /** Moves the keyboard focus to the answer field. */
    void focus();
}
