package hanoi.ui;

import hanoi.marking.Subject;
import hanoi.playback.Playback;
import hanoi.playback.Spotlight;
import hanoi.puzzle.Puzzle;
import hanoi.ui.layout.Needs;
import hanoi.ui.layout.Pane;
import hanoi.ui.layout.Workspace;
import hanoi.ui.pane.DryRunView;
import hanoi.ui.pane.GrowthView;
import hanoi.ui.pane.OutputView;
import hanoi.ui.pane.PegsView;
import hanoi.ui.pane.SentenceView;
import hanoi.ui.pane.SourceView;
import hanoi.ui.pane.StackView;
import hanoi.ui.pane.StatusLine;
import hanoi.ui.pane.TreeView;
import hanoi.ui.pane.VariablesView;
import hanoi.ui.settings.Settings;
import hanoi.ui.widget.ColumnLayout;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.Look;
import hanoi.ui.widget.RowLayout;
import hanoi.ui.widget.Widgets;
import java.awt.Dimension;
import java.awt.Window;
import java.awt.event.WindowEvent;
import java.math.BigInteger;
import java.util.stream.Stream;
import javax.swing.Box;
import javax.swing.JMenuBar;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/**
 * The whole visualizer in one panel, in the manner of an applet: any window can host it. Its keys work with or without
 * its {@link #menuBar()}.
 */
public final class Visualizer extends JPanel {
    // Sizes before zoom, below which the bars give their room to the panes.
    private static final Dimension ROOMY = new Dimension(800, 440);
    private static final int LEAST_HEIGHT_WITH_STATUS = 280;
    private static final int SHORT_NUMBER_BITS = 26;

    private final Playback playback;
    private final Commands commands;
    private final PegsView pegs;
    private final Ticker ticker;
    private final FullScreen fullScreen = new FullScreen(this);
    private final SetupBar setup = new SetupBar();
    private final TransportBar transport;
    private final StatusLine status;
    private final Notice notice = new Notice();
    private final Background background = new Background(notice);
    private final Opener opener;

    /** A visualizer that remembers nothing. */
    public Visualizer(Puzzle puzzle, BigInteger step) {
        this(new Subject.Solved(puzzle), step, Settings.unsaved());
    }

    public Visualizer(Subject subject, BigInteger step, Settings settings) {
        if (!Look.isInstalled()) {
            Look.install(settings.theme(), settings.zoom());
            updateUI();
        }
        playback = new Playback(subject.run(), step);
        pegs = new PegsView(playback);
        ticker = new Ticker(playback, pegs);
        status = new StatusLine(playback);
        commands = new Commands(
                this, pegs::finish, "File", "Edit", "Examples", "Puzzle", "Run", "View", "Layout", "Tree", "Help");

        LookCommands.addTo(commands, settings, pegs, fullScreen);
        transport = new TransportBar(playback, commands);
        opener = new Opener(subject, playback, background, notice);
        PuzzleForm form = new PuzzleForm(
                playback, subject instanceof Subject.Solved solved ? solved.puzzle() : Puzzle.of(3), notice);
        SourceView source = new SourceView(playback);
        Workspace workspace = workspace(settings, form, source);
        new EditCommands(workspace, notice).addTo(commands);
        Choosers choosers = new Choosers(this);
        FileCommands files = new FileCommands(this, opener, notice, choosers);
        files.addTo(commands);
        form.addTo(setup, commands);
        new ProgramForm(opener, choosers).addTo(setup, commands);
        ReportBar report = new ReportBar(opener, playback, source);
        report.addTo(setup, commands);
        commands.add("File", new Command("quit", "Quit", this::closeWindow, "menu Q"));
        setup.add(RowLayout.STRETCH, Box.createGlue());
        setup.add(GoToForm.create(playback, notice, commands, setup));
        setup.add(LayoutCommands.addTo(commands, workspace));
        commands.add(
                "Edit", new Command("cancel", "Cancel, or Leave Full Screen", () -> cancel(form, workspace), "ESCAPE"));
        new HelpWindow(this, commands).addCommands();

        SentenceView sentence = new SentenceView(playback);
        commands.add(
                "View",
                new Command("sentence", "Show the Sentence", () -> sentence.setVisible(!sentence.isVisible()), "menu 9")
                        .ticked(sentence::isVisible));
        setLayout(new ColumnLayout(workspace));
        Stream.of(setup, notice.component(), background.component(), report, sentence, workspace, transport, status)
                .forEach(this::add);
        files.acceptDrops();
        Keys.makeHome(Widgets.named(this, "visualizer", "Hanoi"));
        playback.followPace(commands::refresh);
        playback.follow(snapshot -> {
            commands.refresh();
            // A screen reader speaks changes to what has the focus, and mostly that is this panel.
            getAccessibleContext()
                    .setAccessibleDescription(snapshot.sentence() + " "
                            + pegs.getAccessibleContext().getAccessibleDescription());
        });
    }

    public JMenuBar menuBar() {
        return commands.menuBar();
    }

    public Playback playback() {
        return playback;
    }

    /** Whether time is passing: the run plays, or the disks have not yet come to rest. */
    boolean isBusy() {
        return ticker.isRunning() || background.isBusy();
    }

    boolean isFullScreen() {
        return fullScreen.isOn();
    }

    private Workspace workspace(Settings settings, PuzzleForm form, SourceView source) {
        Workspace workspace = new Workspace(settings.placement());
        workspace.onChange(settings::setPlacement);
        playback.follow(snapshot -> workspace.suit(new Needs(
                snapshot.trace().calls().signum() > 0,
                snapshot.run().game().isPresent(),
                snapshot.trace().steps().bitLength() > SHORT_NUMBER_BITS)));
        Spotlight spotlight = new Spotlight(playback);
        DryRunView dryRun = new DryRunView(playback, spotlight);
        TreeView tree = new TreeView(playback, spotlight);
        workspace.put(Pane.PEGS, pegs);
        workspace.put(Pane.STACK, new StackView(playback, spotlight));
        workspace.put(
                Pane.DRY_RUN, dryRun, new DryRunCommands(dryRun, () -> workspace.reveal(Pane.DRY_RUN)).addTo(commands));
        workspace.put(Pane.SOURCE, source);
        workspace.put(Pane.VARIABLES, new VariablesView(playback));
        workspace.put(Pane.OUTPUT, new OutputView(playback));
        workspace.put(Pane.TREE, tree, new TreeCommands(tree, () -> workspace.reveal(Pane.TREE)).addTo(commands));
        workspace.put(Pane.GROWTH, new GrowthView(playback, form::setDisks));
        return workspace;
    }

    /** Takes back one thing: slow work, else refused input, else a pane's whole window, else full screen. */
    private void cancel(PuzzleForm form, Workspace workspace) {
        if (background.isBusy()) {
            background.cancel();
        } else if (notice.component().isVisible() || setup.isInUse()) {
            form.giveUp();
        } else if (workspace.placement().alone().isPresent()) {
            workspace.active().ifPresent(workspace::toggleAlone);
        } else if (fullScreen.isOn()) {
            fullScreen.toggle();
        }
    }

    private void closeWindow() {
        Window window = SwingUtilities.getWindowAncestor(this);
        window.dispatchEvent(new WindowEvent(window, WindowEvent.WINDOW_CLOSING));
    }

    @Override
    public void doLayout() {
        double width = Look.unscaled(getWidth());
        double height = Look.unscaled(getHeight());
        setup.setCramped(width < ROOMY.width || height < ROOMY.height);
        transport.fitTo(width);
        status.setVisible(height >= LEAST_HEIGHT_WITH_STATUS);
        super.doLayout();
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
        SwingUtilities.invokeLater(() -> {
            if (!isDisplayable()) {
                opener.close();
            }
        });
        super.removeNotify();
    }
}
