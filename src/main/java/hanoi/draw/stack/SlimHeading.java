package hanoi.draw.stack;

import hanoi.draw.TextMeasurer;
import hanoi.draw.TextStyle;
import java.awt.Color;
import java.util.List;

/** The heading of a frame that has shrunk to one line. It has no line for its variables, so the heading names them. */
record SlimHeading(List<FrameText.Piece> pieces, TextStyle style) {
    private static final TextStyle USUAL = TextStyle.plain(12, Color.BLACK);
    private static final TextStyle SMALL = TextStyle.plain(11, Color.BLACK);

    /** The first that fits of {@code f(d=2, to=B)}, {@code d=2, to=B} and {@code f(2, B)}. */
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
