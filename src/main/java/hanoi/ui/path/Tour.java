package hanoi.ui.path;

import hanoi.draw.ColourRole;
import hanoi.puzzle.Puzzle;
import hanoi.puzzle.Run;
import hanoi.trace.Trace;
import hanoi.ui.command.Command;
import hanoi.ui.command.Menu;
import hanoi.ui.layout.Layout;
import hanoi.ui.layout.Pane;
import hanoi.ui.look.Look;
import hanoi.ui.shell.WindowParts;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.Paragraph;
import hanoi.ui.widget.TextWithButtons;
import hanoi.ui.widget.VerticalPanel;
import hanoi.ui.widget.Widgets;
import java.awt.Graphics;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLayeredPane;
import javax.swing.JRootPane;
import javax.swing.SwingUtilities;

/** A short tour on the real window. Each stop moves the run, and draws a frame around the part that it is about. */
public final class Tour {
    private record Stop(int step, Supplier<JComponent> part, String words) {}

    private final WindowParts parts;
    private final JComponent controls;
    private final Command examples;
    private final VerticalPanel place = new VerticalPanel();
    private final Outline outline = new Outline();
    private boolean isOpen;

    /** {@code controls} are the buttons that step. */
    public Tour(WindowParts parts, JComponent controls, Command examples) {
        this.parts = parts;
        this.controls = controls;
        this.examples = examples;
        parts.commands.add(Menu.HELP, new Command("tour", "Take the Tour", this::start));
        parts.opener.addListener(opened -> opened.ifPresent(any -> close()));
    }

    public JComponent component() {
        return place;
    }

    public void offer() {
        show(
                "New here? The tour takes two minutes.",
                Widgets.button("tourStart", "Take the Tour", this::start),
                "No Thanks");
    }

    public boolean isOpen() {
        return isOpen;
    }

    public void close() {
        if (isOpen) {
            isOpen = false;
            outline.surround(Optional.empty());
            place.removeRows();
        }
    }

    private void start() {
        parts.puzzleForm.show(Puzzle.of(3));
        parts.workspace.choose(Layout.LESSON);
        parts.playback.setByLines(false);
        goTo(0);
    }

    private List<Stop> stops() {
        Trace trace = Run.solving(Puzzle.of(3)).trace();
        return List.of(
                new Stop(
                        0,
                        pane(Pane.PEGS),
                        "This is the Tower of Hanoi. A method that calls itself moves all 3 disks from A to C, one at a time."),
                new Stop(
                        1,
                        () -> controls,
                        "A step is one thing that happens: a call starts, makes a move, or returns. Try the arrow keys, or Play."),
                new Stop(
                        4,
                        pane(Pane.STACK),
                        "Each call waits for the one that it made. The call stack has them all, and each has its own d."),
                new Stop(
                        6,
                        pane(Pane.DRY_RUN),
                        "The dry run has a row for each step, as you would write it on paper. Click a row to go there."),
                new Stop(
                        trace.steps().intValue(),
                        pane(Pane.TREE),
                        "Why do %1$s moves take %2$s steps? %3$s calls start, and %3$s return: %3$s + %3$s + %1$s = %2$s. The tree has them all."
                                .formatted(trace.moves(), trace.steps(), trace.calls())),
                new Stop(
                        0,
                        () -> parts.topBar,
                        "For the examples, click the title at the top left, or File > Examples. They make a path from easy to hard."));
    }

    private Supplier<JComponent> pane(Pane pane) {
        return () -> {
            parts.workspace.reveal(pane);
            return parts.workspace.viewOf(pane);
        };
    }

    private void goTo(int index) {
        List<Stop> stops = stops();
        Stop stop = stops.get(index);
        parts.playback.pause();
        parts.playback.seek(BigInteger.valueOf(stop.step())
                .min(parts.playback.snapshot().trace().steps()));
        JButton onward = index == stops.size() - 1
                ? Widgets.button("tourNext", "Open the Examples", () -> {
                    close();
                    examples.performIfEnabled();
                })
                : Widgets.button("tourNext", "Next", () -> goTo(index + 1));
        show((index + 1) + " of " + stops.size() + ".  " + stop.words(), onward, "Leave");
        outline.surround(Optional.of(stop.part().get()));
    }

    private void show(String text, JButton onward, String leave) {
        boolean hadTheFocus = Keys.hasFocusInside(place);
        close();
        isOpen = true;
        Paragraph words = Widgets.padded(Widgets.styled(new Paragraph(4), "hint"), 3, 14, 3);
        words.setName("tourWords");
        words.setText(text);
        JButton close = Widgets.flat(Widgets.button("tourLeave", leave, this::close));
        place.addRow(new TextWithButtons(
                words, Widgets.styled(onward, "primary"), Widgets.padded(Widgets.group("", 0, close), 0, 4, 0)));
        if (hadTheFocus) {
            onward.requestFocusInWindow();
        }
    }

    /** It lies over the whole window, and lets every click through. */
    private final class Outline extends JComponent {
        private Optional<JComponent> part = Optional.empty();

        void surround(Optional<JComponent> next) {
            part = next;
            JRootPane root = parts.window.getRootPane();
            if (root != null && getParent() == null && next.isPresent()) {
                root.getLayeredPane().add(this, JLayeredPane.PALETTE_LAYER);
                setSize(Short.MAX_VALUE, Short.MAX_VALUE);
            }
            setVisible(next.isPresent());
            repaint();
        }

        @Override
        public boolean contains(int x, int y) {
            return false;
        }

        @Override
        protected void paintComponent(Graphics graphics) {
            part.filter(JComponent::isShowing)
                    .ifPresent(shown -> Look.paint(
                            graphics,
                            surface -> Look.outline(
                                    surface,
                                    SwingUtilities.convertRectangle(shown.getParent(), shown.getBounds(), this),
                                    ColourRole.ACCENT)));
        }
    }
}
