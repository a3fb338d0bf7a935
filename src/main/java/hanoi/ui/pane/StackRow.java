package hanoi.ui.pane;

import static java.util.Objects.requireNonNull;

import hanoi.draw.Ink;
import hanoi.draw.Nearby;
import hanoi.draw.Palette;
import hanoi.draw.Pen;
import hanoi.draw.Ruler;
import hanoi.draw.Shapes;
import hanoi.draw.Surface;
import hanoi.table.Wording;
import hanoi.trace.Call;
import hanoi.trace.Frame;
import hanoi.trace.Part;
import hanoi.trace.Printed;
import hanoi.trace.Step;
import hanoi.ui.widget.Look;
import java.awt.Color;
import java.awt.Shape;
import java.util.Optional;

/** One row of the stack: a call's number, its arguments and what it is doing, or a line that was printed. */
record StackRow(Part part, Optional<Frame> frame, Step step) {
    private static final double SIZE = 13;
    private static final double GAP = 7;

    /** Whether this is the running call, or the line that it has just printed. */
    boolean isNow() {
        return part instanceof Call call
                ? frame.isPresent() && call.depth() == step.depth()
                : part.firstStep().equals(step.number()) && !Nearby.isGap(part);
    }

    /** The whole row, for a tooltip or a screen reader. */
    String inWords() {
        if (!(part instanceof Call call)) {
            return (Nearby.isGap(part) ? "" : "Printed: ") + ((Printed) part).text();
        }
        return (call.isMain() ? call.written() : "Call " + call.number() + ": " + Wording.named(call)) + ", "
                + state(call);
    }

    private String state(Call call) {
        return frame.map(live -> Wording.state(live, step))
                .orElse(call.result() == null ? "finished" : "returned " + Call.visible(call.result()));
    }

    /**
     * Paints the row, with fewer words where the width is short.
     *
     * @param named whether there is room to name the arguments; decided for all rows at once, so that they look alike
     */
    void paint(Surface surface, double width, double height, boolean named) {
        double y = height / 2;
        boolean live = frame.isPresent() || isNow();
        Pen pen = new Pen(SIZE, isNow() && part instanceof Call, Look.colour(live ? Ink.TEXT : Ink.MUTED));
        if (!(part instanceof Call call)) {
            surface.textFrom(surface.fitted(((Printed) part).text(), width - GAP, pen), 2, y, pen);
            return;
        }
        double x = call.isMain() ? 2 : paintNumber(surface, call, y) + GAP;
        String text = named && !call.isMain() ? Wording.named(call) : call.written();
        Pen statePen = Pen.plain(SIZE - 1, Look.colour(isNow() ? Ink.TEXT : Ink.MUTED));
        double left = width - x - surface.widthOf(text, pen) - 2 * GAP;
        String state = state(call);
        if (surface.widthOf(state, statePen) > left) {
            boolean hasReturned = call.result() != null && call.lastStep().compareTo(step.number()) <= 0;
            state = hasReturned
                    ? surface.fitted(
                            "= " + Call.visible(requireNonNull(call.result())), Math.max(left, width / 3), statePen)
                    : frame.filter(waiting -> !isNow())
                            .map(waiting -> "line " + waiting.resumeLine())
                            .filter(brief -> surface.widthOf(brief, statePen) <= left)
                            .orElse("");
        }
        surface.textUpTo(state, width - GAP, y, statePen);
        surface.textFrom(surface.fitted(text, width - x - surface.widthOf(state, statePen) - 2 * GAP, pen), x, y, pen);
    }

    /** The width that a waiting frame of this call needs, in full or in brief. */
    static double widthOf(Ruler ruler, Call call, boolean inFull) {
        String words = inFull ? Wording.named(call) + "resumes at line 00" : call.written() + "line 00";
        return ruler.widthOf(call.number() + words, Pen.plain(SIZE, Color.BLACK)) + 4 * GAP;
    }

    private double paintNumber(Surface surface, Call call, double y) {
        Color fill = Look.colour(isNow() ? Ink.RUNNING_MARK : Ink.ACCENT);
        Pen pen = Pen.bold(SIZE - 2, frame.isPresent() ? Palette.textOn(fill) : Look.colour(Ink.MUTED));
        String number = call.number().toString();
        double width = Math.max(20, surface.widthOf(number, pen) + 9);
        Shape pill = Shapes.rounded(Shapes.around(1 + width / 2, y, width, 16), 8);
        if (frame.isPresent()) {
            surface.fill(pill, fill);
        } else {
            surface.stroke(pill, Look.colour(Ink.OUTLINE), 1);
        }
        surface.textAround(number, 1 + width / 2, y, pen);
        return 1 + width;
    }
}
