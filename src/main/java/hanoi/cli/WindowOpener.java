package hanoi.cli;

import static java.math.BigInteger.ZERO;

import hanoi.draw.Theme;
import hanoi.puzzle.Puzzle;
import hanoi.subject.Subject;
import java.math.BigInteger;
import java.util.Optional;
import java.util.OptionalInt;

/** The way from the console to the window, which it knows nothing about. */
@FunctionalInterface
public interface WindowOpener {
    /** What to show. A theme or zoom that is left out is the window's to choose. */
    record Request(Subject subject, BigInteger step, Optional<Theme> theme, OptionalInt zoomPercent) {
        /** What {@code hanoi} alone opens. */
        public static Request plain() {
            return new Request(new Subject.Lesson(Puzzle.of(3)), ZERO, Optional.empty(), OptionalInt.empty());
        }
    }

    /** Opens the window, or answers false where there is no display. */
    boolean open(Request request);
}
