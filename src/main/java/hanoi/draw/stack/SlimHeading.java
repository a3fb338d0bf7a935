package hanoi.draw.stack;

import hanoi.draw.TextMeasurer;
import hanoi.draw.TextStyle;
import java.awt.Color;
import java.util.List;

/** The heading of a frame that has shrunk to one line. It has no line for its variables, so the heading names them. */
record SlimHeading(List<FrameText.Piece> pieces, TextStyle style) {
    // Only the size counts here, since each piece has a colour of its own.
    private static final TextStyle USUAL = TextStyle.plain(12, Color.BLACK);
    private static final TextStyle SMALL = TextStyle.plain(11, Color.BLACK);

    /**
     * Takes {@code f(d=2, to=B)} if that fits, or else {@code d=2, to=B} in the usual or the small font. A frame that
     * needs its method's name has no such short form. If nothing fits, it is {@code f(2, B)}, which the box may cut.
     */
    static SlimHeading fitting(FrameText text, double room, TextMeasurer measurer) {
        List<SlimHeading> choices = List.of(
                new SlimHeading(text.namedHeading(), USUAL),
                new SlimHeading(text.parametersAlone(), USUAL),
                new SlimHeading(text.parametersAlone(), SMALL));
        for (SlimHeading choice : choices) {
            if (!choice.pieces.isEmpty() && FrameBox.widthOf(choice.pieces, measurer, choice.style) <= room) {
                return choice;
            }
        }
        return new SlimHeading(text.heading(), USUAL);
    }
}
