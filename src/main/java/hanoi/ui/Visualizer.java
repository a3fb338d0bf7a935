package hanoi.ui;

import hanoi.draw.Theme;
import hanoi.draw.Zoom;
import hanoi.playback.Playback;
import hanoi.puzzle.Puzzle;
import hanoi.puzzle.Run;
import hanoi.ui.pane.DryRunView;
import hanoi.ui.pane.OutputView;
import hanoi.ui.pane.PegsView;
import hanoi.ui.pane.SentenceView;
import hanoi.ui.pane.SourceView;
import hanoi.ui.pane.StackView;
import hanoi.ui.pane.StatusLine;
import hanoi.ui.pane.VariablesView;
import hanoi.ui.widget.ColumnLayout;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.Look;
import hanoi.ui.widget.RowLayout;
import hanoi.ui.widget.Widgets;
import java.awt.Window;
import java.awt.event.WindowEvent;
import java.math.BigInteger;
import javax.swing.Box;
import javax.swing.JComponent;
import javax.swing.JMenuBar;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/**
 * The whole visualizer in one panel, in the manner of an applet: any window can host it. Its keys work with or without
 * its {@link #menuBar()}.
 */
public final class Visualizer extends JPanel {
    private final Playback playback;
    private final Commands commands;
    private final PegsView pegs;
    private final Ticker ticker;

    public Visualizer(Puzzle puzzle, BigInteger step) {
        if (!Look.isInstalled()) {
            Look.install(Theme.LIGHT, Zoom.NORMAL);
            updateUI();
        }
        playback = new Playback(Run.solving(puzzle), step);
        pegs = new PegsView(playback);
        ticker = new Ticker(playback, pegs);
        commands = new Commands(this, pegs::finish, "File", "Edit", "Puzzle", "Run", "View");
        commands.add("File", new Command("quit", "Quit", this::closeWindow, "menu Q"));
        Notice notice = new Notice();
        JComponent transport = new TransportBar(playback, commands);
        JComponent workspace = workspace(notice);

        setLayout(new ColumnLayout(workspace));
        add(setupBar(puzzle, notice));
        add(notice.component());
        add(new SentenceView(playback));
        add(workspace);
        add(transport);
        add(new StatusLine(playback));
        playback.follow(snapshot -> commands.refresh());
        playback.followPace(commands::refresh);
        Keys.makeHome(Widgets.named(this, "visualizer", "Hanoi"));
    }

    public JMenuBar menuBar() {
        return commands.menuBar();
    }

    public Playback playback() {
        return playback;
    }

    /** Whether time is passing: the run plays, or the disks have not yet come to rest. */
    boolean isBusy() {
        return ticker.isRunning();
    }

    private JComponent setupBar(Puzzle puzzle, Notice notice) {
        JPanel bar = Widgets.padded(new JPanel(new RowLayout(18, true)), 7, 12, 5);
        new PuzzleForm(playback, puzzle, notice).addTo(bar, commands);
        bar.add(RowLayout.STRETCH, Box.createGlue());
        bar.add(GoToForm.create(playback, notice, commands));
        return bar;
    }

    private JComponent workspace(Notice notice) {
        Workspace workspace = new Workspace();
        DryRunView dryRun = new DryRunView(playback);
        workspace.put(Pane.PEGS, pegs);
        workspace.put(Pane.STACK, new StackView(playback));
        workspace.put(
                Pane.DRY_RUN,
                dryRun,
                new TableCommands(dryRun, notice).addTo(commands, () -> workspace.reveal(Pane.DRY_RUN)));
        workspace.put(Pane.SOURCE, new SourceView(playback));
        workspace.put(Pane.VARIABLES, new VariablesView(playback));
        workspace.put(Pane.OUTPUT, new OutputView(playback));
        workspace.arrange();
        commands.add(
                "View", new Command("showVariables", "Variables", () -> workspace.reveal(Pane.VARIABLES), "shift V"));
        return workspace;
    }

    private void closeWindow() {
        Window window = SwingUtilities.getWindowAncestor(this);
        window.dispatchEvent(new WindowEvent(window, WindowEvent.WINDOW_CLOSING));
    }

    // Otherwise the first text field would get the focus, and swallow Space and the arrows.
    @Override
    public void addNotify() {
        super.addNotify();
        requestFocusInWindow();
    }

    @Override
    public void removeNotify() {
        playback.pause();
        pegs.finish();
        super.removeNotify();
    }
}
