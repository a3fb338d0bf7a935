package hanoi.ui.layout;

import hanoi.export.picture.View;
import hanoi.puzzle.Run;
import hanoi.table.DryRun;
import hanoi.ui.compare.BesideView;
import hanoi.ui.growth.GrowthView;
import hanoi.ui.pane.DataView;
import hanoi.ui.pane.DrawingView;
import hanoi.ui.pane.DryRunView;
import hanoi.ui.pane.LevelView;
import hanoi.ui.pane.OutputView;
import hanoi.ui.pane.PegsView;
import hanoi.ui.pane.SourceView;
import hanoi.ui.pane.StackView;
import hanoi.ui.pane.TreeView;
import hanoi.ui.pane.VariablesView;

/**
 * The parts of the window that show a run. A constant here is all that a pane needs: it gets its menu item, its key,
 * its tab and its line in the settings from this. The settings store its name, so that may not change.
 */
public enum Pane {
    PEGS(new PaneSpec("Pegs", "menu 1", context -> new PegsView(context.playback()))
            .atLeast(200, 120)
            .onlyFor(Pane::hasMoves)
            .exportedAs(View.PEGS)),
    STACK(new PaneSpec("Call stack", "menu 2", context -> new StackView(context.playback(), context.hovered()))
            .atLeast(235, 105)
            .onlyFor(Pane::hasFrames)
            .exportedAs(View.STACK)),
    DRY_RUN(new PaneSpec("Dry run", "menu 3", context -> new DryRunView(context.playback(), context.hovered()))
            .atLeast(400, 130)
            .onlyFor(run -> hasCalls(run) || hasMoves(run) || hasLines(run))),
    SOURCE(new PaneSpec("Source", "menu 4", context -> new SourceView(context.playback())).atLeast(385, 170)),
    VARIABLES(new PaneSpec("Variables", "menu 5", context -> new VariablesView(context.playback()))
            .atLeast(380, 130)
            .onlyFor(Pane::hasFrames)),
    OUTPUT(new PaneSpec("Output", "menu 6", context -> new OutputView(context.playback()))),
    TREE(new PaneSpec("Tree", "menu 7", context -> new TreeView(context.playback(), context.hovered()))
            .atLeast(340, 165)
            .onlyFor(Pane::hasCalls)
            .exportedAs(View.TREE)),
    GROWTH(new PaneSpec(
                    "Growth",
                    "menu 8",
                    context -> new GrowthView(
                            context.playback(), context.opener(), context.comparing(), context.setDisks()))
            .atLeast(500, 200)
            .onlyFor(Pane::hasFrames)),
    DATA(new PaneSpec("Data", "menu shift D", context -> new DataView(context.playback()))
            .atLeast(240, 115)
            .onlyFor(View.DATA::fits)
            .exportedAs(View.DATA)),
    DRAWING(new PaneSpec("Drawing", "menu shift I", context -> new DrawingView(context.playback(), context.hovered()))
            .atLeast(180, 115)
            .onlyFor(View.DRAWING::fits)
            .exportedAs(View.DRAWING)),
    ONE_LEVEL(new PaneSpec("One level", "menu shift L", context -> new LevelView(context.playback()))
            .atLeast(420, 170)
            .onlyFor(View.ONE_LEVEL::fits)
            .exportedAs(View.ONE_LEVEL)),
    BESIDE(new PaneSpec(
                    "Side by side", "menu shift B", context -> new BesideView(context.playback(), context.comparing()))
            .atLeast(500, 200)
            .onlyFor(Pane::hasFrames));

    @SuppressWarnings("ImmutableEnumChecker") // A PaneSpec is changed only while its constant is made.
    final PaneSpec spec;

    Pane(PaneSpec spec) {
        this.spec = spec;
    }

    public String title() {
        return spec.title;
    }

    /** The key that shows or hides this pane. */
    public String key() {
        return spec.key;
    }

    /** What "Copy the View as a Picture" paints for this pane. */
    public View picture() {
        return spec.picture;
    }

    private static boolean hasCalls(Run run) {
        return run.trace().calls().signum() > 0;
    }

    private static boolean hasMoves(Run run) {
        return run.game().isPresent();
    }

    private static boolean hasLines(Run run) {
        return DryRun.Kind.LINE.fits(run.trace());
    }

    /** A program with only loops still has the frame of its main method. A list of moves has no frame. */
    private static boolean hasFrames(Run run) {
        return hasCalls(run) || (hasLines(run) && !hasMoves(run));
    }
}
