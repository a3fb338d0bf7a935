package hanoi.ui;

import hanoi.editing.DraftStore;
import hanoi.playback.Playback;
import hanoi.puzzle.Puzzle;
import hanoi.source.SourceLine;
import hanoi.subject.Subject;
import hanoi.trace.Position;
import hanoi.ui.bar.MenuBarButtons;
import hanoi.ui.bar.PlaybackBar;
import hanoi.ui.bar.ReportBar;
import hanoi.ui.command.Command;
import hanoi.ui.command.FullScreen;
import hanoi.ui.command.Menu;
import hanoi.ui.editor.EditSession;
import hanoi.ui.editor.Editing;
import hanoi.ui.layout.EditorSplit;
import hanoi.ui.layout.Pane;
import hanoi.ui.layout.Workspace;
import hanoi.ui.look.Look;
import hanoi.ui.marking.MarkCommands;
import hanoi.ui.pane.SentenceView;
import hanoi.ui.pane.StatusLine;
import hanoi.ui.path.LearningPath;
import hanoi.ui.path.Tour;
import hanoi.ui.practice.Practice;
import hanoi.ui.settings.Settings;
import hanoi.ui.shell.WindowParts;
import hanoi.ui.widget.BackgroundTasks;
import hanoi.ui.widget.Keys;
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
import javax.swing.JMenuBar;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/** The whole visualizer in one panel, which any window can host. Its keys also work without its menu bar. */
public final class Visualizer extends JPanel {
    // Below these sizes, before zoom, the bars are hidden to make room for the panes.
    private static final Dimension FULL_BARS_SIZE = new Dimension(800, 440);
    private static final int MIN_HEIGHT_WITH_STATUS = 280;
    private static final int MIN_HEIGHT_WITH_TWO_BARS = 520;

    private final FullScreen fullScreen = new FullScreen(this);
    private final WindowParts parts;
    private final Practice practice;
    private final Editing editing;
    private final MarkCommands marking;
    private final Tour tour;
    private final AnimationTimer timer;

    private final ReportBar report;
    private final EditorSplit split;
    private final SentenceView sentence;
    private final PlaybackBar playbackBar;
    private final StatusLine status;
    private boolean sentenceWanted = true;

    /** A visualizer that remembers nothing. */
    public Visualizer(Puzzle puzzle, BigInteger step) {
        this(new Subject.Lesson(puzzle), step, Settings.unsaved());
    }

    /** A position that is a line makes it step by lines. */
    public Visualizer(Subject subject, Position position, Settings settings) {
        this(subject, position.step(), settings);
        if (position.isLine()) {
            parts.playback.setByLines(true);
            parts.playback.seek(position);
        }
    }

    public Visualizer(Subject subject, BigInteger step, Settings settings) {
        if (!Look.isInstalled()) {
            Look.install(settings.theme(), settings.zoom());
            updateUI();
        }
        parts = new WindowParts(this, subject, step, settings);
        status = new StatusLine(parts.playback);
        sentence = new SentenceView(parts.playback);
        playbackBar = new PlaybackBar(parts.playback, parts.commands, status);
        MenusAndTopBar menus = new MenusAndTopBar(parts, fullScreen);
        practice = new Practice(parts);
        editing = new Editing(parts, practice::isOn);
        marking = new MarkCommands(parts);
        report = new ReportBar(parts.opener, parts.playback, this::markSuspect, editing::tryFix);
        timer = new AnimationTimer(parts.playback, List.of(parts.pegs, practice));
        LearningPath path = new LearningPath(parts, practice, editing);
        FileCommands files = new FileCommands(parts, marking, editing, path);
        menus.add(editing, marking, files, report, status);
        path.addTo(parts.commands);
        tour = new Tour(parts, playbackBar, files.examples);
        addOwnCommands();

        JPanel results = new JPanel(new ColumnLayout(parts.workspace));
        Stream.of(report.component(), parts.workspace).forEach(results::add);
        split = Widgets.padded(new EditorSplit(results), 0, 8, 0);
        setLayout(new ColumnLayout(split));
        Stream.of(
                        parts.topBar,
                        parts.notice.component(),
                        parts.background.component(),
                        tour.component(),
                        path.component(),
                        split)
                .forEach(this::add);
        Stream.of(sentence, practice.bar(), playbackBar, status).forEach(this::add);
        files.acceptDrops();
        addListeners();
    }

    private void addOwnCommands() {
        parts.commands.add(Menu.FILE, new Command("quit", "Quit", this::closeWindow, "menu Q"));
        parts.commands.addKeys(
                Menu.EDIT, new Command("cancel", "Cancel, or Leave Full Screen", this::cancel, "ESCAPE"));
        parts.commands.add(
                Menu.PANES,
                new Command("sentence", "The Sentence", this::toggleSentence, "menu 9")
                        .asCheckBox(() -> sentenceWanted));
    }

    private void addListeners() {
        editing.onChange(this::showEditor);
        parts.workspace.onChange(placement -> showEditor());
        Keys.setDefaultFocus(Widgets.named(this, "visualizer", "Hanoi"));
        Widgets.onFocus(this, practice::focus);
        Widgets.onFocus(this, () -> {
            if (!parts.notice.component().isVisible()) {
                parts.topBar.release();
            }
        });
        practice.onChange(() -> {
            showEditor();
            timer.wake();
            revalidate();
        });
        parts.playback.addSpeedListener(parts.commands::refresh);
        parts.playback.addListener(snapshot -> {
            parts.commands.refresh();
            // A screen reader speaks changes to the focused component, which is usually this panel.
            getAccessibleContext()
                    .setAccessibleDescription(snapshot.sentence() + " "
                            + parts.pegs.getAccessibleContext().getAccessibleDescription());
        });
    }

    public JMenuBar menuBar() {
        JMenuBar bar = parts.commands.menuBar();
        bar.add(Box.createGlue());
        bar.add(new MenuBarButtons(parts.topBar, parts.commands, getActionMap().get("editCall")));
        return bar;
    }

    public Playback playback() {
        return parts.playback;
    }

    /** Whether the run is playing, the disks are still moving, or background work is running. */
    boolean isBusy() {
        return timer.isRunning() || isWorking();
    }

    BackgroundTasks background() {
        return parts.background;
    }

    Notice notice() {
        return parts.notice;
    }

    boolean isWorking() {
        return parts.background.isBusy()
                || report.isBusy()
                || editing.session().filter(EditSession::isBusy).isPresent();
    }

    /** Brings back the draft that was open when the last window ended. */
    void restoreDraft() {
        editing.restore();
    }

    void offerTheTourOnce() {
        if (parts.settings.shouldOfferTheTour()) {
            tour.offer();
        }
    }

    /** Whether the window may close. Asks the user first if closing would lose something that was typed. */
    boolean mayClose() {
        return editing.mayClose() && marking.mayClose();
    }

    DraftStore drafts() {
        return editing.drafts;
    }

    /** Marks a line of the source and puts it in view, or marks none. */
    private void markSuspect(Optional<SourceLine> line) {
        if (line.isPresent()) {
            parts.workspace.reveal(Pane.SOURCE);
        }
        parts.source.setSuspect(line);
        editing.session().ifPresent(session -> session.markSuspect(line));
    }

    private void showEditor() {
        Optional<EditSession> session = editing.session();
        boolean isVisible = session.isPresent() && !practice.isOn() && parts.workspace.wantsSource();
        parts.workspace.setSourceInEditor(isVisible && session.orElseThrow().isOneFile());
        report.setState(
                new ReportBar.State(
                        session.isPresent(),
                        session.filter(EditSession::isOld).isPresent(),
                        session.filter(EditSession::isTyping).isPresent(),
                        practice.isOn()),
                session.flatMap(EditSession::exercise),
                session.filter(EditSession::failsItsExercise).isPresent());
        split.show(session.map(open -> open.panel), isVisible);
    }

    boolean isFullScreen() {
        return fullScreen.isOn();
    }

    Workspace workspace() {
        return parts.workspace;
    }

    private void toggleSentence() {
        sentenceWanted = !sentenceWanted;
        revalidate();
    }

    /** Escape cancels the first of these that applies: work, an error, the tour, practice, a maximized pane, full screen. */
    private void cancel() {
        if (parts.background.isBusy()) {
            parts.background.cancelNewest();
        } else if (parts.notice.component().isVisible() || parts.topBar.isInUse()) {
            parts.puzzleForm.revert();
        } else if (tour.isOpen()) {
            tour.close();
        } else if (practice.isOn()) {
            practice.stop();
        } else if (parts.workspace.placement().maximized().isPresent()) {
            parts.workspace.active().ifPresent(parts.workspace::toggleAlone);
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
        parts.topBar.setCompact(width < FULL_BARS_SIZE.width || height < FULL_BARS_SIZE.height);
        parts.topBar.fitTo(getWidth());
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
        parts.playback.pause();
        parts.pegs.finish();
        // Full screen may remove the window and add it again at once.
        SwingUtilities.invokeLater(() -> {
            if (!isDisplayable()) {
                editing.close();
                report.close();
                parts.opener.close();
                practice.stop();
            }
        });
        super.removeNotify();
    }
}
