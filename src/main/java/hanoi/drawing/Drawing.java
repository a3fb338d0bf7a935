package hanoi.drawing;

import hanoi.trace.Call;
import hanoi.trace.Position;
import java.math.BigInteger;

/** What a run draws. It stands beside the trace, as a game does. A shape is no step: it appears between two steps. */
public interface Drawing {
    /** Past this many shapes, or this many bytes of them, the calls go on and nothing more is drawn. */
    int MAX_SHAPES = 200_000;

    int MAX_BYTES = 24 << 20;

    ShapeList shapes();

    /** How many of the shapes have been drawn. The last step also has those that are drawn after the recursion. */
    int drawnAt(Position position);

    /** The shapes that a call draws, with the calls inside it. */
    ShapeList.Range partOf(Call call);

    /** The number of the call that drew a shape, or 0 for main. */
    BigInteger callOf(int shape);

    /** Whether the program drew more than the limit. */
    boolean isCut();

    /** Whether the limit was reached with this many shapes, so that more may have been drawn by then. */
    default boolean isCutAt(int drawn) {
        return isCut() && drawn == shapes().size();
    }

    /** How many lines, figures and texts have been drawn. A cleared background is none. */
    default int figuresAt(Position position) {
        return shapes().figuresIn(new ShapeList.Range(0, drawnAt(position)));
    }
}
