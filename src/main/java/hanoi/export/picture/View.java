package hanoi.export.picture;

import hanoi.explain.Explanation;
import hanoi.puzzle.Run;
import hanoi.trace.Detail;
import java.util.List;
import java.util.stream.Stream;

/** What a picture shows. */
public enum View {
    PEGS("Pegs"),
    STACK("Call stack"),
    TREE("Recursion tree"),
    DATA("Data"),
    DRAWING("Drawing"),
    SOURCE("Source"),
    ONE_LEVEL("One level"),
    /** Pegs, drawing or data, stack, tree and source together, as far as the run has them. */
    ALL("");

    /** The title on the view's border in a slide. */
    public final String title;

    View(String title) {
        this.title = title;
    }

    public boolean fits(Run run) {
        boolean hasCalls = run.trace().calls().signum() > 0;
        return switch (this) {
            case PEGS -> run.game().isPresent();
            case STACK, TREE -> hasCalls;
            case DATA -> run.trace().detail().filter(Detail::hasData).isPresent();
            case DRAWING -> run.drawing().isPresent();
            case SOURCE -> hasCalls || run.trace().detail().isPresent();
            case ONE_LEVEL -> Explanation.fits(run.trace());
            case ALL -> PEGS.fits(run) || SOURCE.fits(run);
        };
    }

    /** The single views that this one shows of a run.  */
    public List<View> partsOf(Run run) {
        if (this != ALL) {
            return List.of(this);
        }
        return Stream.of(pictureOf(run), STACK, TREE, SOURCE)
                .filter(part -> part.fits(run))
                .toList();
    }

    /** The view that takes the place of the pegs. */
    public static View pictureOf(Run run) {
        if (PEGS.fits(run)) {
            return PEGS;
        }
        return DRAWING.fits(run) ? DRAWING : DATA;
    }
}
