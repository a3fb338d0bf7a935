package hanoi.ui.bar;

import hanoi.fix.Fix;
import hanoi.hints.Hints;
import hanoi.trace.SourceFile;
import hanoi.ui.widget.Paragraph;
import hanoi.ui.widget.TextWithButtons;
import hanoi.ui.widget.Widgets;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComponent;

/** The hints that have been asked for, one at a time. After the last comes the fix, if one was found, and then the first again. */
final class HintLine {
    final Paragraph text = Widgets.padded(Widgets.styled(new Paragraph(4), "hint"), 0, 6, 5);
    final JComponent component;

    private final JButton tryIt;
    private Hints hints = Hints.NONE;
    private List<SourceFile> sources = List.of();
    private int asked;

    /** {@code tryFix} writes a fix into the editor. */
    HintLine(Consumer<Fix> tryFix) {
        text.setName("hintText");
        tryIt = Widgets.framed(
                Widgets.button("tryFix", "Try It", () -> hints.fix().ifPresent(tryFix)));
        tryIt.setToolTipText("Make this change in the editor. Undo takes it back.");
        component = new TextWithButtons(text, tryIt);
    }

    /** None of them is shown yet. */
    void reset(Hints others, List<SourceFile> their) {
        hints = others;
        sources = their;
        asked = 0;
        show("", false);
    }

    Hints hints() {
        return hints;
    }

    boolean isAtTheFirst() {
        return asked == 1;
    }

    /** Whether the hint that names the line has been shown. */
    boolean hasGivenAll() {
        return asked >= hints.inOrder().size();
    }

    void showWaiting() {
        show("Hanoi is looking for the mistake…", false);
    }

    void showNext() {
        List<String> all = hints.inOrder();
        if (all.isEmpty()) {
            show(Hints.NOT_FOUND, false);
            return;
        }
        int place = asked++ % steps();
        if (place < all.size()) {
            show("Hint " + (place + 1) + " of " + all.size() + ": " + all.get(place), false);
        } else {
            show(hints.fix().orElseThrow().offered(sources), true);
        }
    }

    private int steps() {
        return hints.inOrder().size() + (hints.fix().isPresent() ? 1 : 0);
    }

    /** What the button that shows the next one says. */
    String nextInWords() {
        if (asked == 0) {
            return "Hint";
        }
        if (asked % steps() == 0) {
            return "First Hint";
        }
        return asked % steps() == hints.inOrder().size() ? "Show the Fix" : "Next Hint";
    }

    private void show(String words, boolean isTheFix) {
        text.setText(words);
        tryIt.setVisible(isTheFix);
        component.setVisible(!words.isEmpty());
    }
}
