package hanoi.ui;

import hanoi.export.picture.View;
import hanoi.playback.HoveredCall;
import hanoi.playback.Playback;
import hanoi.puzzle.Run;
import hanoi.source.SourceLine;
import hanoi.table.DryRun;
import hanoi.trace.Trace;
import hanoi.ui.bar.PuzzleForm;
import hanoi.ui.command.Command;
import hanoi.ui.command.Commands;
import hanoi.ui.command.DryRunCommands;
import hanoi.ui.command.LayoutCommands;
import hanoi.ui.command.Menu;
import hanoi.ui.command.TreeCommands;
import hanoi.ui.layout.Pane;
import hanoi.ui.layout.RunContents;
import hanoi.ui.layout.Workspace;
import hanoi.ui.pane.DataView;
import hanoi.ui.pane.DryRunView;
import hanoi.ui.pane.GrowthView;
import hanoi.ui.pane.OutputView;
import hanoi.ui.pane.PegsView;
import hanoi.ui.pane.SourceView;
import hanoi.ui.pane.StackView;
import hanoi.ui.pane.TreeView;
import hanoi.ui.pane.VariablesView;
import hanoi.ui.settings.Settings;
import hanoi.ui.widget.Widgets;
import java.math.BigInteger;
import java.util.Map;
import java.util.Optional;
import javax.swing.JButton;

/** Says how each pane's view is made, and puts it into the workspace. */
final class Panes {
    private static final int SHORT_NUMBER_BITS = 26;

    final Workspace workspace;
    final DryRunView dryRun;
    private final SourceView source;

    Panes(Playback playback, Commands commands, Settings settings, PegsView pegs, PuzzleForm form) {
        workspace = new Workspace(settings.placement());
        workspace.onChange(settings::setPlacement);
        playback.addListener(snapshot -> workspace.setContents(contentsOf(snapshot.run())));
        HoveredCall hovered = new HoveredCall(playback);
        TreeView tree = new TreeView(playback, hovered);
        dryRun = new DryRunView(playback, hovered);
        source = new SourceView(playback);
        playback.addListener(snapshot -> workspace.repaintLegends());
        // Commands act on these four, so they are made at once.
        Map.of(Pane.PEGS, pegs, Pane.DRY_RUN, dryRun, Pane.SOURCE, source, Pane.TREE, tree)
                .forEach((pane, view) -> {
                    workspace.put(pane, () -> view);
                    workspace.viewOf(pane);
                });
        workspace.put(Pane.STACK, () -> new StackView(playback, hovered));
        workspace.put(Pane.VARIABLES, () -> new VariablesView(playback));
        workspace.put(Pane.DATA, () -> new DataView(playback));
        workspace.put(Pane.OUTPUT, () -> new OutputView(playback));
        workspace.put(Pane.GROWTH, () -> new GrowthView(playback, form::setDisks));
        LayoutCommands.addTo(commands, workspace);
        workspace.addTool(
                Pane.DRY_RUN, new DryRunCommands(dryRun, () -> workspace.reveal(Pane.DRY_RUN)).addTo(commands));
        new TreeCommands(tree, () -> workspace.reveal(Pane.TREE)).addTo(commands);
        workspace.setOptions(Pane.TREE, () -> commands.itemsOf(Menu.TREE));
    }

    private static RunContents contentsOf(Run run) {
        Trace trace = run.trace();
        return new RunContents(
                trace.calls().signum() > 0,
                run.game().isPresent(),
                trace.steps().bitLength() > SHORT_NUMBER_BITS,
                DryRun.Kind.LINE.fits(trace),
                View.DATA.fits(run),
                isChain(trace));
    }

    /** A call that prints has that print beside its inner call in the tree. */
    private static boolean isChain(Trace trace) {
        return trace.calls().equals(BigInteger.valueOf(trace.greatestDepth()))
                && trace.steps().compareTo(trace.calls().shiftLeft(1)) <= 0
                && (trace.call(BigInteger.ZERO).finished()
                        || trace.steps().compareTo(trace.calls().add(BigInteger.ONE)) <= 0);
    }

    /** Marks a line of the source and puts it in view, or marks none. */
    void markSuspect(Optional<SourceLine> line) {
        if (line.isPresent()) {
            workspace.reveal(Pane.SOURCE);
        }
        source.setSuspect(line);
    }

    void addEditButton(Command edit) {
        workspace.addTool(Pane.SOURCE, Widgets.labelled(new JButton(edit), "Edit"));
    }
}
