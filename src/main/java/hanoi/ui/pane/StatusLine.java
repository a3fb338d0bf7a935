package hanoi.ui.pane;

import hanoi.playback.Playback;
import hanoi.text.Numbers;
import hanoi.trace.Step;
import hanoi.trace.Trace;
import hanoi.ui.widget.Widgets;
import hanoi.ui.widget.layout.RowLayout;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.FontMetrics;
import java.math.BigInteger;
import java.util.stream.Stream;
import javax.swing.BoxLayout;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** The step, moves, calls and depth, as exact numbers. While they are short, the first two are shown beside the timeline, and this line is not needed. */
public final class StatusLine extends JPanel {
    private static final int MAX_BRIEF_BITS = 16;
    private static final int BRIEF_GAP = 12;

    private final JPanel brief = Widgets.group("", BRIEF_GAP);
    private final Count steps = new Count("stepCount", "Step");
    private boolean isBrief = true;

    public StatusLine(Playback playback) {
        super(new RowLayout(22, true));
        Widgets.padded(this, 0, 12, 5);

        Count moves = new Count("moveCount", "Moves");
        Count calls = new Count("callCount", "Calls");
        Count depth = new Count("depthCount", "Depth");
        Stream.of(steps, moves, calls).forEach(brief::add);
        add(depth);
        steps.setToolTipText("Click to go to a step");
        steps.setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));

        playback.addListener(snapshot -> {
            Step step = snapshot.step();
            Trace trace = snapshot.trace();
            if (isBrief != trace.steps().bitLength() <= MAX_BRIEF_BITS) {
                isBrief = !isBrief;
                Stream.of(steps, moves, calls, depth)
                        .forEach(count -> (isBrief && count != depth ? brief : this).add(count));
                brief.setVisible(isBrief);
                revalidate();
            }
            boolean hasOnlyLines = snapshot.byLines() && trace.steps().signum() == 0;
            if (hasOnlyLines) {
                steps.title = "Lines run";
                steps.showOutOf(
                        BigInteger.valueOf(snapshot.position().line()),
                        trace.detail().orElseThrow().rows());
            } else {
                String last = (trace.whyItEnds().isPresent() ? "the first " : "") + Numbers.withCommas(trace.steps());
                // The dry run writes this as 10.3, which looks like a fraction until it has been said in words.
                int lines = snapshot.position().line();
                steps.title = lines == 0 ? "Step" : Numbers.plural(lines, "line") + " after step";
                steps.show(Numbers.withCommas(step.number()), last, " of " + last);
                steps.longest = (snapshot.byLines() ? "00 lines after step " : "Step ") + last + " of " + last;
            }
            if (trace.whyItEnds().isPresent()) {
                moves.show(step.moves(), trace.moves(), "");
            } else {
                moves.showOutOf(step.moves(), trace.moves());
            }
            moves.setVisible(snapshot.run().game().isPresent());
            calls.setVisible(trace.calls().signum() > 0
                    && !(isBrief && (moves.isVisible() || (snapshot.byLines() && !hasOnlyLines))));
            depth.setVisible(trace.calls().signum() > 0);
            calls.show(step.calls(), trace.calls(), "");
            depth.show(BigInteger.valueOf(step.depth()), BigInteger.valueOf(trace.greatestDepth()), "");
        });
    }

    public void onStepCountClick(Runnable work) {
        Widgets.onClick(steps, point -> work.run());
    }

    public JComponent brief() {
        return brief;
    }

    /** Puts one count above the other, which leaves more room for the timeline in a narrow window. */
    public void setStacked(boolean isStacked) {
        if (isStacked != brief.getLayout() instanceof BoxLayout) {
            brief.setLayout(isStacked ? new BoxLayout(brief, BoxLayout.Y_AXIS) : new RowLayout(BRIEF_GAP, false));
        }
    }

    public boolean isNeeded() {
        return !isBrief;
    }

    /** Such as "Moves 5 of 7". It is as wide as it will ever be in this run, so that its neighbours stay still. */
    private static final class Count extends JLabel {
        private String title;
        private String longest = "";

        Count(String id, String title) {
            this.title = title;
            setName(id);
            Widgets.styled(this, "muted");
        }

        void showOutOf(BigInteger now, BigInteger greatest) {
            show(now, greatest, " of " + Numbers.withCommas(greatest));
        }

        void show(BigInteger now, BigInteger greatest, String ending) {
            show(Numbers.withCommas(now), Numbers.withCommas(greatest), ending);
        }

        void show(String now, String greatest, String ending) {
            longest = title + " " + greatest + ending;
            setText(title + " " + now + ending);
        }

        @Override
        public Dimension getPreferredSize() {
            FontMetrics metrics = getFontMetrics(getFont());
            return new Dimension(
                    Math.max(metrics.stringWidth(longest), metrics.stringWidth(getText())) + 2, metrics.getHeight());
        }

        @Override
        public Dimension getMaximumSize() {
            return getPreferredSize();
        }
    }
}
