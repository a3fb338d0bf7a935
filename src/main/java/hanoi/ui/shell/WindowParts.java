package hanoi.ui.shell;

import hanoi.playback.HoveredCall;
import hanoi.playback.Playback;
import hanoi.puzzle.Puzzle;
import hanoi.subject.Subject;
import hanoi.ui.bar.PuzzleForm;
import hanoi.ui.bar.SetupBar;
import hanoi.ui.command.Commands;
import hanoi.ui.compare.Comparing;
import hanoi.ui.layout.Pane;
import hanoi.ui.layout.PaneContext;
import hanoi.ui.layout.Workspace;
import hanoi.ui.open.SubjectOpener;
import hanoi.ui.pane.DryRunView;
import hanoi.ui.pane.PegsView;
import hanoi.ui.pane.SourceView;
import hanoi.ui.pane.TreeView;
import hanoi.ui.settings.Settings;
import hanoi.ui.widget.BackgroundTasks;
import hanoi.ui.widget.FileDialogs;
import hanoi.ui.widget.Notice;
import java.math.BigInteger;
import javax.swing.JComponent;

/**
 * The parts of the main window that its features share. A feature, such as editing or practice, takes this one object.
 * The parts here know nothing of the features.
 */
public final class WindowParts {
    private static final Puzzle DEFAULT_PUZZLE = Puzzle.of(3);

    public final JComponent window;
    public final Settings settings;
    public final Notice notice = new Notice();
    public final BackgroundTasks background = new BackgroundTasks(notice);
    public final SetupBar topBar = new SetupBar();
    public final FileDialogs dialogs;
    public final Playback playback;
    public final SubjectOpener opener;
    public final PuzzleForm puzzleForm;
    public final Comparing comparing;
    public final Workspace workspace;
    public final Commands commands;

    // Commands act on these four views, so they are made at once. The others are made when they are first shown.
    public final PegsView pegs;
    public final DryRunView dryRun;
    public final SourceView source;
    public final TreeView tree;

    /** The parts of a window that starts at this step of the subject's run. */
    public WindowParts(JComponent window, Subject subject, BigInteger step, Settings settings) {
        this.window = window;
        this.settings = settings;
        dialogs = new FileDialogs(window);
        playback = new Playback(subject.run(), step);
        opener = new SubjectOpener(subject, playback, background, notice);
        puzzleForm = new PuzzleForm(
                playback, subject instanceof Subject.Lesson lesson ? lesson.puzzle() : DEFAULT_PUZZLE, notice);

        comparing = new Comparing(opener, playback, background);
        workspace = new Workspace(
                settings.placement(),
                new PaneContext(playback, new HoveredCall(playback), puzzleForm::setDisks, opener, comparing));
        workspace.onChange(settings::setPlacement);
        pegs = (PegsView) workspace.viewOf(Pane.PEGS);
        dryRun = (DryRunView) workspace.viewOf(Pane.DRY_RUN);
        source = (SourceView) workspace.viewOf(Pane.SOURCE);
        tree = (TreeView) workspace.viewOf(Pane.TREE);

        commands = new Commands(window, pegs::finish);
    }
}
