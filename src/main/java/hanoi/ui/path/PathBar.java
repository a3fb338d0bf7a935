package hanoi.ui.path;

import hanoi.progress.Activity;
import hanoi.progress.PathStep;
import hanoi.progress.Progress;
import hanoi.ui.look.ButtonIcon;
import hanoi.ui.widget.Paragraph;
import hanoi.ui.widget.TextWithButtons;
import hanoi.ui.widget.Widgets;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** The bar above the panes while a student is on the path: the example's steps with their ticks, what to do, and where to go next. */
final class PathBar {
    final JComponent panel;

    private final JPanel steps = Widgets.group("", 0);
    private final Paragraph words = Widgets.padded(new Paragraph(3), 3, 14, 3);
    private final JButton again;
    private final JButton next;
    private final Consumer<PathStep> start;

    PathBar(Consumer<PathStep> start, Runnable onAgain, Runnable onNext, Runnable onClose) {
        this.start = start;
        again = Widgets.button("pathAgain", "Again", onAgain);
        next = Widgets.button("pathNext", "Next", onNext);
        JButton close = Widgets.flat(Widgets.named(new JButton(ButtonIcon.CLOSE), "pathClose", "Leave the path"));
        close.setToolTipText("Leave the path");
        close.addActionListener(event -> onClose.run());
        words.setName("pathWords");
        panel = new TextWithButtons(words, again, next, steps, Widgets.padded(Widgets.group("", 0, close), 0, 4, 0));
        panel.setVisible(false);
    }

    /** {@code step} is empty for a run that is no example. Once it {@code isOver}, the way on stands out. */
    void show(Optional<PathStep> step, Progress progress, String text, Optional<String> nextTitle, boolean isOver) {
        steps.removeAll();
        for (PathStep each : step.map(now -> PathStep.allOf(now.example())).orElse(List.of())) {
            boolean isTicked = progress.isTicked(each);
            JButton button = Widgets.flat(
                    Widgets.button("path " + each.activity(), each.activity().title, () -> start.accept(each)));
            button.setIcon(isTicked ? ButtonIcon.TICK : null);
            button.setIconTextGap(0);
            button.getAccessibleContext().setAccessibleDescription(isTicked ? "done" : "not done");
            steps.add(Widgets.styled(button, step.equals(Optional.of(each)) ? "frontTab" : "tab"));
        }
        words.resetHeight();
        Widgets.styled(words, isOver ? "hint" : "strong").setText(text);
        again.setVisible(isOver);
        again.setText(step.filter(now -> now.activity() == Activity.MEND).isPresent() ? "Another Bug" : "New Numbers");
        next.setVisible(nextTitle.isPresent());
        next.setText(isOver ? "Next: " + nextTitle.orElse("") : "Skip");
        Widgets.styled(next, isOver ? "primary" : "");
        panel.setVisible(true);
        panel.revalidate();
        panel.repaint();
    }

    void hideAgain() {
        again.setVisible(false);
    }

    /** A narrow window keeps its room for the words. */
    void setNarrow(boolean isNarrow) {
        steps.setVisible(!isNarrow);
    }
}
