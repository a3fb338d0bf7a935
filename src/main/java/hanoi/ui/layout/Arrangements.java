package hanoi.ui.layout;

import static hanoi.ui.layout.Arrangement.above;
import static hanoi.ui.layout.Arrangement.beside;
import static hanoi.ui.layout.Arrangement.low;
import static hanoi.ui.layout.Arrangement.narrow;
import static hanoi.ui.layout.Arrangement.tabs;
import static hanoi.ui.layout.Pane.DATA;
import static hanoi.ui.layout.Pane.DRAWING;
import static hanoi.ui.layout.Pane.DRY_RUN;
import static hanoi.ui.layout.Pane.GROWTH;
import static hanoi.ui.layout.Pane.OUTPUT;
import static hanoi.ui.layout.Pane.PEGS;
import static hanoi.ui.layout.Pane.SOURCE;
import static hanoi.ui.layout.Pane.STACK;
import static hanoi.ui.layout.Pane.TREE;
import static hanoi.ui.layout.Pane.VARIABLES;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Where the panes go, for each layout and each kind of run. Each list starts with the roomiest, and each later one gives up what the lesson needs least. */
final class Arrangements {
    private static final int CHAIN_TREE_WIDTH = 190;
    private static final int WORKING_WIDTH = 270;
    private static final int LOW_TREE_HEIGHT = 185;
    private static final int GROWTH_HEIGHT = 260;
    private static final int LOW_PICTURE_HEIGHT = 112;
    private static final int DRILL_WIDTH = 660;
    private static final int DRILL_HEIGHT = 112;
    private static final int DRILL_SOURCE_HEIGHT = 130;

    private Arrangements() {}

    /** Each has a place for every pane. */
    static List<Arrangement> of(Layout layout, RunContents run, Set<Pane> wanted) {
        return designedFor(layout, run, wanted).stream()
                .map(Arrangement::withEveryPane)
                .toList();
    }

    private static List<Arrangement> designedFor(Layout layout, RunContents run, Set<Pane> wanted) {
        if (layout == Layout.BESIDE) {
            return List.of(above(0.57, tabs(Pane.BESIDE, DRY_RUN), tabs(GROWTH)), tabs(Pane.BESIDE, GROWTH, DRY_RUN));
        }
        if (layout == Layout.GROWTH && run.hasContentFor(GROWTH)) {
            return List.of(above(0.6, low(GROWTH_HEIGHT, GROWTH, DRY_RUN), tabs(TREE)), tabs(GROWTH, TREE, DRY_RUN));
        }
        if (layout == Layout.ONE_LEVEL && run.hasContentFor(Pane.ONE_LEVEL)) {
            return List.of(
                    beside(0.36, above(0.4, tabs(PEGS, DRAWING, DATA), tabs(SOURCE, DRY_RUN)), tabs(Pane.ONE_LEVEL)),
                    tabs(Pane.ONE_LEVEL, SOURCE, PEGS, DRAWING, DATA, DRY_RUN));
        }
        if (!run.calls()) {
            return List.of(run.pegs() ? ofMoves() : ofLoops());
        }
        if (layout == Layout.TREE) {
            return ofLargeTree(run);
        }
        if (layout == Layout.DRY_RUN) {
            return ofDryRun(run);
        }
        if (run.drawsWithoutPegs()) {
            return ofDrawing();
        }
        if (!run.pegs() && run.chain()) {
            return ofChain(run);
        }
        return run.pegs() && (!wanted.contains(TREE) || run.longNumbers()) ? withoutTree(run) : ofTree(run);
    }

    /** A tree is wide, so it keeps the whole width for as long as there is any height for the others. */
    private static List<Arrangement> ofLargeTree(RunContents run) {
        boolean hasData = run.dataWithoutPegs();
        Arrangement stackAndTable =
                beside(hasData ? 0.38 : 0.33, tabs(STACK, OUTPUT), tabs(DRY_RUN, SOURCE, VARIABLES));
        return List.of(
                above(0.6, tabs(TREE, GROWTH), beside(hasData ? 0.34 : 0.24, tabs(PEGS, DRAWING, DATA), stackAndTable)),
                above(
                        0.55,
                        low(LOW_TREE_HEIGHT, TREE, GROWTH, DRY_RUN, SOURCE, VARIABLES),
                        beside(
                                hasData ? 0.58 : 0.5,
                                low(LOW_PICTURE_HEIGHT, hasData ? DATA : PEGS, DRAWING, hasData ? PEGS : DATA),
                                tabs(STACK, OUTPUT))),
                beside(
                        hasData ? 0.58 : 0.7,
                        tabs(TREE, GROWTH, DRY_RUN, SOURCE, VARIABLES),
                        above(pictureShare(run), tabs(PEGS, DRAWING, DATA), tabs(STACK, OUTPUT))));
    }

    private static List<Arrangement> ofTree(RunContents run) {
        Arrangement picture = tabs(PEGS, DRAWING, DATA);
        Arrangement bottom = beside(0.195, tabs(STACK), beside(0.515, tabs(SOURCE), tabs(DRY_RUN, OUTPUT, VARIABLES)));
        Arrangement roomy = above(0.5, beside(0.32, picture, tabs(TREE, GROWTH)), bottom);
        Arrangement treeAndTables = tabs(TREE, DRY_RUN, OUTPUT, VARIABLES, GROWTH);
        if (!run.pegs() && !run.data()) {
            // The tree is the only picture, so it gets the whole height.
            return List.of(
                    roomy,
                    beside(0.47, above(0.56, tabs(SOURCE), tabs(STACK)), treeAndTables),
                    beside(0.42, narrow(WORKING_WIDTH, TREE, STACK), tabs(SOURCE, DRY_RUN, OUTPUT, VARIABLES)));
        }
        double left = run.pegs() ? 0.265 : 0.39;
        return List.of(
                roomy,
                above(0.49, beside(left, picture, treeAndTables), beside(left, tabs(STACK), tabs(SOURCE))),
                tightest(run));
    }

    /** A canvas is about square, so it gets the whole height for as long as the others have room. */
    private static List<Arrangement> ofDrawing() {
        Arrangement tree = tabs(TREE, DRY_RUN, OUTPUT, VARIABLES, GROWTH);
        return List.of(
                beside(0.36, tabs(DRAWING, DATA), above(0.48, tree, beside(0.36, tabs(STACK), tabs(SOURCE)))),
                beside(
                        0.38,
                        tabs(DRAWING, DATA),
                        above(0.6, tabs(SOURCE, TREE, DRY_RUN, OUTPUT, VARIABLES, GROWTH), tabs(STACK))),
                beside(0.38, tabs(DRAWING, DATA), tabs(SOURCE, STACK, TREE, DRY_RUN, OUTPUT, VARIABLES, GROWTH)));
    }

    private static Arrangement tightest(RunContents run) {
        return beside(
                run.dataWithoutPegs() ? 0.42 : 0.4,
                above(pictureShare(run), tabs(PEGS, DRAWING, DATA), tabs(STACK)),
                tabs(SOURCE, TREE, DRY_RUN, OUTPUT, VARIABLES, GROWTH));
    }

    /** Of a column that the pegs or the data share with the stack. */
    private static double pictureShare(RunContents run) {
        return run.dataWithoutPegs() ? 0.57 : 0.48;
    }

    /** The working says most about a chain of calls, and its stack is the tallest thing to show. */
    private static List<Arrangement> ofChain(RunContents run) {
        Arrangement left = above(0.5, tabs(SOURCE), narrow(WORKING_WIDTH, DRY_RUN, OUTPUT, VARIABLES));
        Arrangement tree = narrow(CHAIN_TREE_WIDTH, TREE);
        if (!run.data()) {
            return List.of(
                    beside(0.46, left, beside(0.52, tabs(STACK), tree)),
                    beside(0.58, tabs(SOURCE, VARIABLES), narrow(WORKING_WIDTH, STACK, DRY_RUN, TREE, OUTPUT)));
        }
        return List.of(
                beside(0.46, left, above(0.32, tabs(DATA), beside(0.52, tabs(STACK), tree))),
                beside(
                        0.58,
                        tabs(SOURCE, VARIABLES),
                        above(0.48, tabs(DATA), narrow(WORKING_WIDTH, STACK, DRY_RUN, TREE, OUTPUT))));
    }

    /** Long numbers need most of the window's width for the table. */
    private static List<Arrangement> withoutTree(RunContents run) {
        Arrangement table = tabs(DRY_RUN, VARIABLES);
        Arrangement pegs = tabs(PEGS, DRAWING, DATA, TREE, GROWTH);
        return List.of(
                run.longNumbers()
                        ? above(
                                0.56,
                                beside(0.28, pegs, beside(0.4, tabs(STACK), tabs(SOURCE))),
                                beside(0.8, table, tabs(OUTPUT)))
                        : above(
                                0.5,
                                beside(0.44, pegs, beside(0.62, tabs(STACK), tabs(OUTPUT))),
                                beside(0.53, table, tabs(SOURCE))),
                tightest(run));
    }

    private static List<Arrangement> ofDryRun(RunContents run) {
        Arrangement table = above(0.55, tabs(DRY_RUN), tabs(TREE, GROWTH));

        return List.of(
                run.longNumbers()
                        ? above(
                                0.6,
                                table,
                                beside(
                                        0.22,
                                        tabs(PEGS, DRAWING, DATA),
                                        beside(0.48, tabs(SOURCE), tabs(VARIABLES, STACK, OUTPUT))))
                        : beside(
                                0.53,
                                table,
                                above(
                                        0.33,
                                        beside(0.52, tabs(PEGS, DRAWING, DATA), tabs(STACK)),
                                        above(0.58, tabs(SOURCE), tabs(VARIABLES, OUTPUT)))),
                beside(
                        0.54,
                        tabs(DRY_RUN, VARIABLES, OUTPUT, TREE, GROWTH),
                        above(run.pegs() ? 0.36 : 0.42, tabs(PEGS, DRAWING, DATA, STACK), tabs(SOURCE))),
                beside(
                        run.dataWithoutPegs() ? 0.58 : 0.64,
                        tabs(DRY_RUN, SOURCE, VARIABLES, OUTPUT, TREE, GROWTH),
                        above(pictureShare(run), tabs(PEGS, DRAWING, DATA), tabs(STACK))));
    }

    private static Arrangement ofMoves() {
        return beside(0.56, above(0.62, tabs(PEGS, DRAWING, DATA), tabs(DRY_RUN, OUTPUT)), tabs(SOURCE));
    }

    private static Arrangement ofLoops() {
        return beside(
                0.48,
                tabs(SOURCE),
                above(
                        0.34,
                        beside(0.55, tabs(DRAWING, DATA), tabs(STACK, VARIABLES)),
                        above(0.72, tabs(DRY_RUN), tabs(OUTPUT))));
    }

    /** For practice: the pegs alone, or the whole width of the dry run with the panes that a student needs to fill it in. */
    static List<Arrangement> forPractice(Pane replaced) {
        if (replaced == PEGS) {
            return List.of(tabs(PEGS));
        }
        Arrangement table = narrow(DRILL_WIDTH, DRY_RUN);
        return List.of(
                beside(0.55, table, above(0.5, tabs(SOURCE), beside(0.45, tabs(PEGS, DRAWING, DATA), tabs(STACK)))),
                above(0.45, table, beside(0.73, tabs(SOURCE), tabs(STACK, PEGS, DRAWING, DATA))),
                above(0.39, low(DRILL_HEIGHT, DRY_RUN), low(DRILL_SOURCE_HEIGHT, SOURCE, STACK, PEGS, DRAWING, DATA)),
                tabs(DRY_RUN, SOURCE, STACK, PEGS, DRAWING, DATA));
    }

    /** The first that fits, with only these panes. If none does, the last is made to. */
    static Optional<Arrangement> firstThatFits(
            List<Arrangement> all, Set<Pane> panes, double width, double height, List<Pane> byImportance) {
        List<Arrangement> choices =
                all.stream().flatMap(choice -> choice.only(panes).stream()).toList();
        if (choices.isEmpty()) {
            return Optional.empty();
        }
        return choices.stream()
                .filter(choice -> choice.overflow(width, height) == 0)
                .findFirst()
                .or(() -> Optional.of(choices.get(choices.size() - 1).fittedTo(width, height, byImportance)));
    }
}
