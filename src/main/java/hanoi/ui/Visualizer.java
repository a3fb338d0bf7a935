package hanoi.ui;

import hanoi.editing.DraftStore;
import hanoi.playback.Playback;
import hanoi.puzzle.Puzzle;
import hanoi.subject.Subject;
import hanoi.trace.Position;
import hanoi.ui.bar.GoToForm;
import hanoi.ui.bar.MenuBarButtons;
import hanoi.ui.bar.PlaybackBar;
import hanoi.ui.bar.ProgramForm;
import hanoi.ui.bar.PuzzleForm;
import hanoi.ui.bar.ReportBar;
import hanoi.ui.bar.SetupBar;
import hanoi.ui.command.Command;
import hanoi.ui.command.Commands;
import hanoi.ui.command.EditCommands;
import hanoi.ui.command.FullScreen;
import hanoi.ui.command.HelpWindow;
import hanoi.ui.command.LayoutCommands;
import hanoi.ui.command.LookCommands;
import hanoi.ui.command.Menu;
import hanoi.ui.editor.EditSession;
import hanoi.ui.editor.Editing;
import hanoi.ui.editor.EditorCommands;
import hanoi.ui.layout.EditorSplit;
import hanoi.ui.layout.Workspace;
import hanoi.ui.look.Look;
import hanoi.ui.marking.MarkCommands;
import hanoi.ui.open.SubjectOpener;
import hanoi.ui.pane.PegsView;
import hanoi.ui.pane.SentenceView;
import hanoi.ui.pane.StatusLine;
import hanoi.ui.practice.Practice;
import hanoi.ui.practice.PracticeCommands;
import hanoi.ui.settings.Settings;
import hanoi.ui.widget.BackgroundTasks;
import hanoi.ui.widget.FileDialogs;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.MenuItems;
import hanoi.ui.widget.Notice;
import hanoi.ui.widget.Widgets;
import hanoi.ui.widget.layout.ColumnLayout;
import java.awt.Dimension;
import java.awt.Window;
import java.awt.event.WindowEvent;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JMenuBar;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/** The whole visualizer in one panel, which any window can host. Its keys also work without its menu bar. */
public final class Visualizer extends JPanel {
    // Below these sizes, before zoom, the bars are hidden to make room for the panes.
    private static final Dimension FULL_BARS_SIZE = new Dimension(800, 440);
    private static final int MIN_HEIGHT_WITH_STATUS = 280;
    private static final int MIN_HEIGHT_WITH_TWO_BARS = 520;

    private final Notice notice = new Notice();
    private final BackgroundTasks background = new BackgroundTasks(notice);
    private final FullScreen fullScreen = new FullScreen(this);
    private final SetupBar setup = new SetupBar();
    private final Playback playback;
    private final PegsView pegs;
    private final Commands commands;
    private final SubjectOpener opener;
    private final PuzzleForm form;
    private final Panes panes;
    private final Practice practice;
    private final AnimationTimer timer;
    private final PlaybackBar playbackBar;
    private final StatusLine status;
    private final SentenceView sentence;
    private final Editing editing;
    private final DraftStore drafts;
    private final EditorSplit split;
    private final ReportBar report;
    private final MarkCommands marking;
    private boolean sentenceWanted = true;

    /** A visualizer that remembers nothing. */
    public Visualizer(Puzzle puzzle, BigInteger step) {
        this(new Subject.Lesson(puzzle), step, Settings.unsaved());
    }

    /** A position that is a line makes it step by lines. */
    public Visualizer(Subject subject, Position position, Settings settings) {
        this(subject, position.step(), settings);
        if (position.isLine()) {
            playback.setByLines(true);
            playback.seek(position);
        }
    }

    public Visualizer(Subject subject, BigInteger step, Settings settings) {
        if (!Look.isInstalled()) {
            Look.install(settings.theme(), settings.zoom());
            updateUI();
        }
        playback = new Playback(subject.run(), step);
        pegs = new PegsView(playback);
        status = new StatusLine(playback, () -> command("editStep").performIfEnabled());
        sentence = new SentenceView(playback);
        commands = new Commands(this, pegs::finish);
        playbackBar = new PlaybackBar(playback, commands, status);
        opener = new SubjectOpener(subject, playback, background, notice);
        form = new PuzzleForm(
                playback, subject instanceof Subject.Lesson solved ? solved.puzzle() : Puzzle.of(3), notice);
        panes = new Panes(playback, commands, settings, pegs, form);
        LookCommands.addTo(commands, settings, pegs, fullScreen);
        practice =
                new Practice(new Practice.Parts(playback, commands, panes.workspace, notice, form, panes.dryRun, pegs));
        timer = new AnimationTimer(playback, List.of(pegs, practice));
        FileDialogs dialogs = new FileDialogs(this);
        drafts = new DraftStore(
                settings.draftsFolder(), message -> SwingUtilities.invokeLater(() -> notice.show(message)));
        editing = new Editing(
                new Editing.Parts(playback, opener, commands, panes.workspace, notice, dialogs, settings, drafts));
        report = new ReportBar(opener, playback, line -> {
            panes.markSuspect(line);
            editing.session().ifPresent(session -> session.markSuspect(line));
        });
        marking = new MarkCommands(this, notice, opener, commands, settings);
        FileCommands files = addCommands(dialogs, settings);
        JPanel results = new JPanel(new ColumnLayout(panes.workspace));
        Stream.of(report.component(), panes.workspace).forEach(results::add);
        split = Widgets.padded(new EditorSplit(results), 0, 8, 0);
        setLayout(new ColumnLayout(split));
        Stream.of(
                        setup,
                        notice.component(),
                        background.component(),
                        split,
                        sentence,
                        practice.bar(),
                        playbackBar,
                        status)
                .forEach(this::add);
        files.acceptDrops();
        editing.onChange(this::showEditor);
        panes.workspace.onChange(placement -> showEditor());
        Keys.setDefaultFocus(Widgets.named(this, "visualizer", "Hanoi"));
        Widgets.onFocus(this, practice::focus);
        Widgets.onFocus(this, () -> {
            if (!notice.component().isVisible()) {
                setup.release();
            }
        });
        practice.onChange(() -> {
            showEditor();
            timer.wake();
            revalidate();
        });
        playback.addSpeedListener(commands::refresh);
        playback.addListener(snapshot -> {
            commands.refresh();
            // A screen reader speaks changes to the focused component, which is usually this panel.
            getAccessibleContext()
                    .setAccessibleDescription(snapshot.sentence() + " "
                            + pegs.getAccessibleContext().getAccessibleDescription());
        });
    }

    public JMenuBar menuBar() {
        JMenuBar bar = commands.menuBar();
        bar.add(Box.createGlue());
        bar.add(new MenuBarButtons(setup, commands));
        return bar;
    }

    public Playback playback() {
        return playback;
    }

    /** Whether the run is playing, the disks are still moving, or background work is running. */
    boolean isBusy() {
        return timer.isRunning() || isWorking();
    }

    BackgroundTasks background() {
        return background;
    }

    Notice notice() {
        return notice;
    }

    boolean isWorking() {
        return background.isBusy()
                || editing.session().filter(EditSession::isBusy).isPresent();
    }

    /** Brings back the draft that was open when the last window ended. */
    void restoreDraft() {
        editing.restore();
    }

    /** It asks first if closing would lose something that was typed. */
    boolean mayClose() {
        return editing.mayClose() && marking.mayClose();
    }

    DraftStore drafts() {
        return drafts;
    }

    private void showEditor() {
        Optional<EditSession> session = editing.session();
        boolean isVisible = session.isPresent() && !practice.isOn() && panes.workspace.wantsSource();
        panes.workspace.setSourceInEditor(isVisible && session.orElseThrow().isOneFile());
        report.setState(session.isPresent(), session.filter(EditSession::isOld).isPresent(), practice.isOn());
        split.show(session.map(open -> open.panel), isVisible);
    }

    boolean isFullScreen() {
        return fullScreen.isOn();
    }

    /** In the order of the menus and of the top bar. */
    private FileCommands addCommands(FileDialogs dialogs, Settings settings) {
        new PracticeCommands(practice, playback).addTo(commands);
        FileCommands files = new FileCommands(this, opener, notice, dialogs, marking, editing, settings);
        EditorCommands editor = new EditorCommands(editing, practice::isOn);
        editor.addToEditMenu(commands);
        new EditCommands(panes.workspace, notice).addTo(commands);
        files.addTo(commands, editor.startNew());
        editor.addToFileMenu(commands);
        panes.addEditButton(commands.get("edit"));
        setup.addControl(TitleButton.create(opener, editing, commands.get("examples")));
        form.addTo(setup, commands);
        new OutputCommands(this, playback, opener, panes.workspace, panes.dryRun, background, notice, dialogs)
                .addTo(commands);
        marking.addTo(setup, dialogs);
        ProgramForm.addTo(setup, commands, opener, dialogs, notice);
        report.addTo(commands);
        GoToForm.addTo(setup, commands, playback, notice);
        addMainButtons();
        new HelpWindow(this, commands).addCommands();
        commands.add(Menu.FILE, new Command("quit", "Quit", this::closeWindow, "menu Q"));
        commands.addKeys(Menu.EDIT, new Command("cancel", "Cancel, or Leave Full Screen", this::cancel, "ESCAPE"));
        commands.add(
                Menu.PANES,
                new Command("sentence", "The Sentence", this::toggleSentence, "menu 9")
                        .asCheckBox(() -> sentenceWanted));
        return files;
    }

    private void addMainButtons() {
        JComponent strip = LayoutCommands.strip(commands, panes.workspace, playback);
        JComponent dropDown = LayoutCommands.dropDown(commands);
        JComponent actions = Widgets.group(
                "",
                4,
                MenuItems.button("practise", "Practise", () -> commands.itemsOf(Menu.PRACTICE)),
                MenuItems.button("handOut", "Hand out", () -> commands.itemsOf(Menu.HAND_OUT)),
                Widgets.labelled(new JButton(commands.get("markClass")), "Mark a class"));
        setup.addIfThereIsRoom(
                List.of(strip, dropDown, actions),
                List.of(List.of(strip, actions), List.of(dropDown, actions), List.of(actions), List.of(dropDown)));
    }

    Command command(String id) {
        return commands.get(id);
    }

    Workspace workspace() {
        return panes.workspace;
    }

    private void toggleSentence() {
        sentenceWanted = !sentenceWanted;
        revalidate();
    }

    /** Escape cancels the first of these that applies: work, an error, practice, a maximized pane, full screen. */
    private void cancel() {
        if (background.isBusy()) {
            background.cancelNewest();
        } else if (notice.component().isVisible() || setup.isInUse()) {
            form.revert();
        } else if (practice.isOn()) {
            practice.stop();
        } else if (panes.workspace.placement().maximized().isPresent()) {
            panes.workspace.active().ifPresent(panes.workspace::toggleAlone);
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
        setup.setCompact(width < FULL_BARS_SIZE.width || height < FULL_BARS_SIZE.height);
        setup.fitTo(getWidth());
        sentence.setVisible(sentenceWanted && !practice.isOn());
        playbackBar.fitTo(width);
        playbackBar.setVisible(!practice.isManualGame() && !(practice.isOn() && height < MIN_HEIGHT_WITH_TWO_BARS));
        status.setVisible(status.isNeeded() && height >= MIN_HEIGHT_WITH_STATUS && !practice.isManualGame());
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
        // Full screen may remove the window and add it again at once.
        SwingUtilities.invokeLater(() -> {
            if (!isDisplayable()) {
                editing.close();
                opener.close();
                practice.stop();
            }
        });
        super.removeNotify();
    }
}
