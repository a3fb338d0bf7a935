package hanoi.ui.editor;

import static java.util.Objects.requireNonNull;

import hanoi.editing.Draft;
import hanoi.editing.DraftFile;
import hanoi.editing.DraftProgram;
import hanoi.editing.DraftStore;
import hanoi.exercise.TaskFile;
import hanoi.fix.Fix;
import hanoi.grading.selfcheck.ExampleTask;
import hanoi.io.WholeFile;
import hanoi.playback.Snapshot;
import hanoi.playback.SourceMarks;
import hanoi.puzzle.Puzzle;
import hanoi.source.SourceLine;
import hanoi.subject.Example;
import hanoi.subject.ProgramSubject;
import hanoi.subject.RunOptions;
import hanoi.subject.Subject;
import hanoi.trace.SourceFile;
import hanoi.ui.layout.Pane;
import hanoi.ui.open.SubjectOpener;
import hanoi.ui.shell.WindowParts;
import hanoi.ui.widget.FileDialogs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Opens drafts in the editor, and saves them. A draft that is left unsaved is put aside, and never thrown away. */
public final class Editing {

    private static final int MAX_LESSON_DISKS = 10;
    private static final String STARTER = """
            // Change it, or type your own.
            //CALL 4
            int sum(int n) {
                if (n == 0) {
                    return 0;
                }
                return n + sum(n - 1);
            }
            """;

    public final EditorCommands commands;
    public final DraftStore drafts;
    private final WindowParts parts;
    private final List<Runnable> listeners = new ArrayList<>();
    private @Nullable EditSession session;

    public Editing(WindowParts parts, BooleanSupplier isPractising) {
        this.parts = parts;
        commands = new EditorCommands(this, isPractising);
        drafts = new DraftStore(
                parts.settings.draftsFolder(), message -> SwingUtilities.invokeLater(() -> parts.notice.show(message)));
        parts.playback.addListener(snapshot -> session().ifPresent(open -> open.moved(snapshot)));
        parts.opener.onOwnerDropped(this::putAside);
        parts.opener.addListener(opened -> {
            if (session == null) {
                SwingUtilities.invokeLater(this::editIfItIsATask);
            }
        });
    }

    public Optional<EditSession> session() {
        return Optional.ofNullable(session);
    }

    /** Calls the listener when editing starts or stops, and when the draft or its run changes. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    void startNew() {
        open(DraftProgram.of(Draft.of(Draft.UNTITLED, Optional.empty(), STARTER, RunOptions.DEFAULT)), 3, false);
    }

    /** Opens an example as a task file, which {@code text} makes in the background. Unsaved work whose text {@code resumes} it comes back instead. */
    public void startTask(Example example, Predicate<String> resumes, Supplier<String> text) {
        parts.opener.close();
        Draft earlier = takeFirst(putAsideDrafts().stream()
                        .filter(each -> each.exercise().equals(Optional.of(example)) && resumes.test(each.text())))
                .orElse(null);
        if (earlier != null) {
            openDraft(earlier);
            return;
        }
        parts.background.load(
                "Making the task…",
                progress -> text.get(),
                made -> openDraft(Draft.of(example.source().name(), Optional.empty(), made, RunOptions.DEFAULT)
                        .answering(example)));
    }

    /** An answer that an earlier release kept has its example's name, but no task in its text. */
    private void openDraft(Draft draft) {
        Example example = draft.exercise()
                .filter(any -> !TaskFile.is(draft.text()) && !TaskFile.is(draft.original()))
                .orElse(null);
        if (example == null) {
            open(
                    DraftProgram.of(draft),
                    TaskFile.is(draft.text()) ? TaskFile.firstPlaceToWrite(draft.text()) : 1,
                    false);
            return;
        }
        parts.background.load(
                "Making the task…",
                progress -> ExampleTask.toWrite(example, 0),
                starter -> open(DraftProgram.of(draft.withText(TaskFile.withTaskOf(starter, draft.text()))), 1, false));
    }

    /** The next student at this computer starts afresh. The texts stay under Open Recent. */
    public void forgetWhichDraftsAreTasks() {
        putAsideDrafts().stream()
                .filter(draft -> draft.exercise().isPresent())
                .flatMap(draft -> drafts.take(draft).stream())
                .forEach(draft -> drafts.keep(draft.answeringNothing(), false));
    }

    /** A task file is there to be written in, unless a teacher has opened it from the marks. */
    private void editIfItIsATask() {
        SubjectOpener.Opened opened = parts.opener.shown().orElse(null);
        if (session == null
                && opened != null
                && opened.marked().isEmpty()
                && opened.subject() instanceof ProgramSubject program) {
            program.sources().stream()
                    .filter(source -> TaskFile.is(source.text()))
                    .findFirst()
                    .ifPresent(source -> editFile(source, TaskFile.firstPlaceToWrite(source.text())));
        }
    }

    public void startWith(String pasted) {
        Draft empty = Draft.of(Draft.UNTITLED, Optional.empty(), "", RunOptions.DEFAULT);
        resume(empty.withText(pasted.replaceAll("\\R", "\n")));
    }

    public void resume(Draft listed) {
        drafts.take(listed)
                .ifPresentOrElse(
                        this::openDraft, () -> parts.notice.show(listed.name() + " is open in another window."));
    }

    private Optional<Draft> takeFirst(Stream<Draft> listed) {
        return listed.flatMap(draft -> drafts.take(draft).stream()).findFirst();
    }

    boolean canEdit() {
        return parts.opener
                .shown()
                .map(opened -> opened.subject() instanceof ProgramSubject)
                .orElse(true);
    }

    /** Edits the source that is running, or goes back to the editor. */
    void editShown() {
        Snapshot snapshot = parts.playback.snapshot();
        SourceLine running = SourceMarks.runningLine(snapshot);
        if (session != null
                && (session.isOneFile()
                        || running.file().name().equals(session.draft().name()))) {
            reveal();
            session.panel.textArea().requestFocusInWindow();
            return;
        }
        Optional<Puzzle> lesson = snapshot.run().lessonPuzzle();
        SourceLine start = SourceMarks.lineInView(snapshot);
        int header = SourceMarks.headerLine(snapshot);
        int line = header > 0 ? header : Math.max(1, start.number());
        if (lesson.isPresent()) {
            RunOptions disks = RunOptions.DEFAULT.withInput(
                    String.valueOf(Math.min(lesson.get().disks(), MAX_LESSON_DISKS)));
            open(
                    DraftProgram.of(Draft.of(
                            start.file().name(), Optional.empty(), start.file().text(), disks)),
                    line,
                    true);
            return;
        }
        editFile(start.file(), line);
    }

    /** Writes a fix into the editor, so that one Undo takes it back. */
    public void tryFix(Fix fix) {
        SourceLine place = fix.line();
        if (session == null || !session.draft().name().equals(place.file().name())) {
            editFile(place.file(), place.number());
        }
        EditSession open = session;
        if (open != null) {
            reveal();
            fix.appliedTo(new SourceFile(open.draft().name(), open.panel.text()))
                    .ifPresentOrElse(
                            mended -> {
                                open.panel.replaceText(mended.text());
                                open.panel.startAt(place.number());
                            },
                            () -> parts.notice.show(
                                    "That line has changed since the fix was found, so nothing was changed."));
        }
    }

    private void editFile(SourceFile file, int line) {
        ProgramSubject program =
                (ProgramSubject) parts.opener.shown().orElseThrow().subject();
        parts.notice.attempt(() -> {
            DraftProgram found = DraftProgram.of(program, file);
            Draft draft = unsavedDraftOf(found.draft().file()).orElse(found.draft());
            open(found.with(draft.withOptions(program.options().withoutTrust())), line, true);
        });
    }

    /** The draft that was open when the last window ended comes back, unless this one was opened for something else. */
    public void restore() {
        Draft draft = takeFirst(
                        drafts.all().stream().filter(DraftStore.Kept::wasOpen).map(DraftStore.Kept::draft))
                .orElse(null);
        if (draft == null) {
            return;
        }
        Subject.Submitted opened =
                parts.opener.shown().map(SubjectOpener.Opened::subject).orElse(null);
        boolean fits =
                opened == null ? parts.playback.snapshot().step().number().signum() == 0 : isOf(draft, opened);
        if (fits) {
            resume(draft);
        } else {
            drafts.keep(draft, false);
            parts.notice.show("Your edits to " + draft.name() + " were not saved. They are under File > Open Recent.");
        }
    }

    private static boolean isOf(Draft draft, Subject.Submitted opened) {
        if (draft.file().isEmpty()) {
            return opened.submission().name().equals(draft.name());
        }
        return opened.submission().paths(opened.options().encoding()).stream()
                .anyMatch(path -> path.toAbsolutePath()
                        .normalize()
                        .equals(draft.file().get().normalize()));
    }

    private Optional<Draft> unsavedDraftOf(Optional<Path> file) {
        return takeFirst(putAsideDrafts().stream()
                .filter(draft -> file.isPresent() && draft.file().equals(file)));
    }

    /** The newest first. */
    public List<Draft> putAsideDrafts() {
        String open = session == null ? "" : session.draft().id();
        return drafts.all().stream()
                .map(DraftStore.Kept::draft)
                .filter(draft -> !draft.id().equals(open))
                .toList();
    }

    void save() {
        Draft draft = requireNonNull(session).draft();
        if (draft.file().isEmpty()) {
            saveAs();
        } else if (DraftFile.changedText(draft).isEmpty()
                || parts.dialogs.confirm(
                        draft.name() + " was changed by another program. Replace that version with yours?")) {
            saveTo(draft.file().get());
        }
    }

    void saveAs() {
        parts.dialogs
                .toSave("Save the Source", requireNonNull(session).draft().suggestedName())
                .ifPresent(this::saveTo);
    }

    private void saveTo(Path file) {
        EditSession open = requireNonNull(session);
        try {
            open.saved(DraftFile.save(open.draft(), file.toAbsolutePath()));
            parts.settings.addRecentFile(file);
            parts.notice.clear();
        } catch (IOException e) {
            parts.notice.show(file.getFileName() + " could not be saved: " + WholeFile.cause(e)
                    + ". Your text is still here. Try Save As.");
        }
    }

    /** One Undo brings the edits back, as long as the editor is open. */
    void revert() {
        requireNonNull(session).panel.replaceText(session.draft().original());
    }

    /** Whether the window may close. It asks about each text of which there is no copy on the disk. */
    public boolean mayClose() {
        session().ifPresent(EditSession::compareWithFile);
        for (Draft draft : drafts.onlyInMemory()) {
            FileDialogs.Unsaved answer = parts.dialogs.askToSave(
                    draft.name() + " is not saved, and Hanoi cannot keep a copy of it. If you quit now, it is lost.");
            if (answer == FileDialogs.Unsaved.CANCEL
                    || (answer == FileDialogs.Unsaved.SAVE && !saveBeforeClosing(draft))) {
                return false;
            }
        }
        return true;
    }

    private boolean saveBeforeClosing(Draft draft) {
        if (session == null || !session.draft().id().equals(draft.id())) {
            resume(draft);
        }
        saveAs();
        return requireNonNull(session).draft().isSaved();
    }

    /** When the window closes. */
    public void close() {
        session().ifPresent(EditSession::close);
        drafts.close(session().map(EditSession::draft));
        session = null;
    }

    private void open(DraftProgram program, int line, boolean keepsPlace) {
        parts.playback.pause();
        parts.opener.close();
        EditSession next = new EditSession(program, parts, this, this::fireChange);
        session = next;
        parts.opener.setOwner(next);
        reveal();
        next.start(keepsPlace);
        next.panel.startAt(line);
    }

    private void reveal() {
        if (!parts.workspace.wantsSource()) {
            parts.workspace.setShown(Pane.SOURCE, true);
        }
        fireChange();
    }

    private void putAside() {
        if (session != null) {
            session.close();
            drafts.keep(
                    session.draft()
                            .withFileDiffering(session.draft().fileDiffers() || DraftFile.isLost(session.draft())),
                    false);
            session = null;
            fireChange();
        }
    }

    private void fireChange() {
        parts.commands.refresh();
        listeners.forEach(Runnable::run);
    }
}
