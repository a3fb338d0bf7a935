package hanoi.draw.stack;

import hanoi.draw.ColourRole;
import hanoi.draw.Palette;
import hanoi.draw.Shapes;
import hanoi.draw.Surface;
import hanoi.draw.TextMeasurer;
import hanoi.draw.TextStyle;
import hanoi.trace.Call;
import hanoi.trace.LiveMethod;
import hanoi.util.Lazy;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** A live frame as a box: its call and what it is doing, and under them its variables. */
public final class FrameBox implements StackRow {
    private static final double SIZE = 13;
    private static final double HEADING_HEIGHT = 24;
    private static final double LINE_HEIGHT = 16;
    private static final double GAP_BELOW = 4;
    static final double SLIM_HEIGHT = 19;
    private static final double PADDING = 8;
    private static final double GAP = 11;
    private static final double SMALL_GAP = 6;
    private static final double HOLE = 13;
    private static final double POINTER = 8;
    private static final double WIDE_TAG = 24;
    private static final TextStyle BOLD = TextStyle.bold(SIZE, Color.BLACK);
    private static final TextStyle PLAIN = TextStyle.plain(SIZE, Color.BLACK);
    private static final TextStyle STATE = TextStyle.plain(SIZE - 1, Color.BLACK);

    private final Optional<Call> call;
    private final BigInteger firstStep;
    private final Lazy<FrameText> text;
    private final Kind kind;
    private final boolean hasFinishedParts;
    private boolean isSqueezed;

    enum Kind {
        RUNNING,
        WAITING,
        /** So far down that it gets one line of variables. Its height is known without working them out. */
        BURIED
    }

    FrameBox(Optional<Call> call, BigInteger firstStep, Supplier<FrameText> text, Kind kind, boolean hasFinishedParts) {
        this.call = call;
        this.firstStep = firstStep;
        this.text = new Lazy<>(text);
        this.kind = kind;
        this.hasFinishedParts = hasFinishedParts;
    }

    /**
     * Makes the box smaller. A waiting frame becomes one line: the call and what it waits for. The running frame omits
     * its arrays, which the data picture shows.
     */
    void squeeze() {
        isSqueezed = true;
    }

    private boolean isSlim() {
        return isSqueezed && kind != Kind.RUNNING;
    }

    boolean hasFinishedParts() {
        return hasFinishedParts;
    }

    @Override
    public Optional<Call> call() {
        return call;
    }

    @Override
    public BigInteger firstStep() {
        return firstStep;
    }

    @Override
    public String description() {
        return text.get().description();
    }

    @Override
    public double fullWidth(TextMeasurer measurer) {
        FrameText words = text.get();
        double heading = headingWidth(measurer)
                + GAP
                + measurer.widthOf(
                        words.owed()
                                .map(owed -> "owes " + owed)
                                .orElse(words.states().get(0)),
                        PLAIN)
                + HOLE;
        return 2 * PADDING
                + Math.max(
                        heading,
                        Math.min(
                                400,
                                widthOf(words.variables(), measurer, PLAIN)
                                        + GAP * words.variables().size()));
    }

    @Override
    public double height(double width, TextMeasurer measurer) {
        if (isSlim()) {
            return SLIM_HEIGHT;
        }
        return HEADING_HEIGHT
                + GAP_BELOW
                + LINE_HEIGHT * (kind == Kind.BURIED ? 1 : rows(width, measurer).size());
    }

    private List<List<FrameText.Piece>> rows(double width, TextMeasurer measurer) {
        List<List<FrameText.Piece>> rows = new ArrayList<>();
        double used = width;
        for (FrameText.Piece variable :
                isSqueezed ? text.get().briefVariables() : text.get().variables()) {
            double needed = measurer.widthOf(variable.text(), PLAIN);
            if (rows.isEmpty() || (used + needed > width - 2 * PADDING && kind != Kind.BURIED)) {
                rows.add(new ArrayList<>());
                used = 0;
            }
            rows.get(rows.size() - 1).add(variable);
            used += needed + GAP;
        }
        return rows;
    }

    @Override
    public void paint(Surface surface, Palette palette, double width) {
        boolean isRunning = kind == Kind.RUNNING;
        double height = height(width, surface) - (isSlim() ? 2 : GAP_BELOW + 1);
        Shape box = Shapes.rounded(new Rectangle2D.Double(1, 1, width - 2, height), 6);
        surface.fill(box, palette.of(isRunning ? ColourRole.RUNNING : ColourRole.WAITING));
        surface.stroke(box, palette.of(isRunning ? ColourRole.RUNNING_MARK : ColourRole.BORDER), isRunning ? 2 : 1);
        double y = isSlim() ? SLIM_HEIGHT / 2 : HEADING_HEIGHT / 2 + 0.5;
        double x = PADDING + tagWidth(surface);
        double room = width - PADDING - x;
        List<FrameText.Piece> heading = text.get().heading();
        TextStyle style = BOLD;
        if (isSlim()) {
            // Frames with a short number leave as much room as the others, so that all take the same form.
            double usable = Math.min(room, width - 2 * PADDING - WIDE_TAG);
            SlimHeading slim = SlimHeading.fitting(text.get(), usable - leastStateWidth(surface), surface);
            heading = slim.pieces();
            style = slim.style();
        }
        double stateWidth =
                paintState(surface, palette, width - PADDING, room - GAP - widthOf(heading, surface, style), y);
        surface.textLeft(text.get().tag(), PADDING, y + 0.5, TextStyle.plain(SIZE - 2, palette.of(ColourRole.MUTED)));
        paintPieces(
                surface,
                palette,
                heading,
                new PieceLine(x, x + room - (stateWidth > 0 ? stateWidth + SMALL_GAP : 0), y, style, 0));
        if (isSlim()) {
            return;
        }
        for (List<FrameText.Piece> row : rows(width, surface)) {
            y += LINE_HEIGHT + 0.5;
            paintPieces(surface, palette, row, new PieceLine(PADDING, width - PADDING, y, PLAIN, GAP));
        }
    }

    /** The least width for the frame's state: its unfinished expression, or else a marker for the line where it waits. */
    private double leastStateWidth(TextMeasurer measurer) {
        FrameText words = text.get();
        if (words.owed().isPresent()) {
            return GAP + measurer.widthOf(words.owed().get(), PLAIN) + HOLE;
        }
        return words.waitingLine() == 0 ? 0 : SMALL_GAP + pointerWidth(measurer);
    }

    private double pointerWidth(TextMeasurer measurer) {
        return POINTER + 2 + measurer.widthOf(String.valueOf(text.get().waitingLine()), STATE);
    }

    /** Where pieces of text go: from {@code left} up to {@code right} at the height {@code y}, with a gap between them. */
    private record PieceLine(double left, double right, double y, TextStyle font, double gap) {}

    private static void paintPieces(Surface surface, Palette palette, List<FrameText.Piece> pieces, PieceLine line) {
        double x = line.left();
        boolean allFit =
                x + widthOf(pieces, surface, line.font()) + line.gap() * (pieces.size() - 1) <= line.right() + 0.5;
        // A line that is cut keeps room for its dots.
        double right = line.right() - (allFit ? 0 : line.gap() + surface.widthOf("…", line.font()));
        for (FrameText.Piece piece : pieces) {
            TextStyle style = new TextStyle(line.font().size(), line.font().bold(), palette.of(piece.colour()));
            double width = surface.widthOf(piece.text(), style);
            if (x + width > right + 0.5) {
                surface.textLeft(surface.ellipsize(piece.text() + "…", line.right() - x, style), x, line.y(), style);
                return;
            }
            surface.textLeft(piece.text(), x, line.y(), style);
            x += width + line.gap();
        }
    }

    /**
     * Paints the frame's state in the longest form that fits, and returns its width. An unfinished expression may take
     * room from the heading.
     */
    private double paintState(Surface surface, Palette palette, double right, double room, double y) {
        FrameText words = text.get();
        if (words.owed().isPresent()) {
            double width = paintOwed(
                    surface, palette, words.owed().get(), new Point2D.Double(right, y), Math.max(room, right / 3));
            TextStyle muted = TextStyle.plain(SIZE - 1, palette.of(ColourRole.MUTED));
            double withWord = width + surface.widthOf("owes ", muted) + 2;
            if (withWord > room) {
                return width;
            }
            surface.textLeft("owes", right - withWord, y, muted);
            return withWord;
        }
        TextStyle style =
                TextStyle.plain(SIZE - 1, palette.of(kind == Kind.RUNNING ? ColourRole.TEXT : ColourRole.MUTED));
        String state = words.states().stream()
                .filter(each -> surface.widthOf(each, style) <= room)
                .findFirst()
                .orElse("");
        if (state.isEmpty() && words.waitingLine() > 0 && pointerWidth(surface) <= room + GAP - SMALL_GAP) {
            // The source has the same pointer beside that line.
            double width = pointerWidth(surface);
            surface.stroke(Shapes.pointer(right - width + POINTER / 2, y, POINTER), palette.of(ColourRole.ACCENT), 1);
            surface.textRight(String.valueOf(words.waitingLine()), right, y, style);
            return width;
        }
        surface.textRight(state, right, y, style);
        return surface.widthOf(state, style);
    }

    /** Our fonts lack the box that stands for the awaited result, so it is drawn. */
    private static double paintOwed(Surface surface, Palette palette, String owed, Point2D end, double room) {
        double right = end.getX();
        double y = end.getY();
        TextStyle style = TextStyle.plain(SIZE, palette.of(ColourRole.TEXT));
        int hole = owed.indexOf(LiveMethod.AWAITED);
        String before = hole < 0 ? "" : owed.substring(0, hole);
        String after = owed.substring(hole + 1);
        double holeWidth = hole < 0 ? 0 : HOLE + 2;
        double afterWidth = Math.min(surface.widthOf(after, style), room / 2);
        if (surface.widthOf(before, style) > room - holeWidth - afterWidth) {
            before = surface.ellipsize(before, room - holeWidth - afterWidth, style);
        }
        double start = surface.widthOf(before, style) + holeWidth;
        if (surface.widthOf(after, style) > room - start) {
            after = surface.ellipsize(after, room - start, style);
        }
        double width = start + surface.widthOf(after, style);
        surface.textLeft(before, right - width, y, style);
        if (hole >= 0) {
            surface.stroke(
                    Shapes.rounded(Shapes.centred(right - width + start - HOLE / 2 - 1, y, HOLE - 2, HOLE - 2), 2),
                    palette.of(ColourRole.ACCENT),
                    1.5);
        }
        surface.textLeft(after, right - width + start, y, style);
        return width;
    }

    private double tagWidth(TextMeasurer measurer) {
        return text.get().tag().isEmpty()
                ? 0
                : measurer.widthOf(text.get().tag(), TextStyle.plain(SIZE - 2, Color.BLACK)) + 5;
    }

    private double headingWidth(TextMeasurer measurer) {
        return tagWidth(measurer) + widthOf(text.get().heading(), measurer, BOLD);
    }

    static double widthOf(List<FrameText.Piece> pieces, TextMeasurer measurer, TextStyle style) {
        return pieces.stream()
                .mapToDouble(piece -> measurer.widthOf(piece.text(), style))
                .sum();
    }
}
