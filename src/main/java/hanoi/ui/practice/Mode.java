package hanoi.ui.practice;

import hanoi.ui.layout.RunContents;
import java.util.Optional;
import javax.swing.JComponent;

/** A way to practise, while it lasts. */
public interface Mode {
    /** What it shows in place of the sentence. */
    JComponent bar();

    /** What it shows in place of the dry run or the pegs. */
    default Optional<RunContents.Replacement> replacement() {
        return Optional.empty();
    }

    /** Gives the keys to where the answer goes. */
    void focus();
}
