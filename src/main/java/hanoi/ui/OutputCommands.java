package hanoi.ui;

import hanoi.draw.Theme;
import hanoi.export.paper.Printout;
import hanoi.export.picture.ExportFonts;
import hanoi.export.picture.PictureExport;
import hanoi.export.picture.PictureFormat;
import hanoi.export.picture.PictureStyle;
import hanoi.export.picture.View;
import hanoi.export.player.Player;
import hanoi.grading.reference.ModelExercise;
import hanoi.grading.reference.Starter;
import hanoi.grading.selfcheck.ExampleTask;
import hanoi.io.WholeFile;
import hanoi.playback.Snapshot;
import hanoi.puzzle.Puzzle;
import hanoi.subject.Example;
import hanoi.subject.ProgramSubject;
import hanoi.subject.RunOptions;
import hanoi.subject.Subject;
import hanoi.table.StepRange;
import hanoi.table.Table;
import hanoi.text.UserError;
import hanoi.trace.Position;
import hanoi.ui.command.Command;
import hanoi.ui.command.Commands;
import hanoi.ui.command.Menu;
import hanoi.ui.dialog.DryRunFile;
import hanoi.ui.dialog.ExportDialog;
import hanoi.ui.dialog.PracticalDialog;
import hanoi.ui.dialog.Printer;
import hanoi.ui.dialog.WorksheetDialog;
import hanoi.ui.editor.Editing;
import hanoi.ui.layout.Pane;
import hanoi.ui.look.Look;
import hanoi.ui.shell.WindowParts;
import hanoi.ui.widget.Clipping;
import hanoi.ui.widget.SystemClipboard;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** The commands that take the run out of the window: into a file, onto the clipboard, or onto paper. */
record OutputCommands(WindowParts parts, Editing editing) {

    void addTo(Commands commands) {
        BooleanSupplier hasViews = () -> View.ALL.fits(parts.playback.snapshot().run());

        Runnable export = () -> new ExportDialog(parts.window, parts.notice, parts.playback.snapshot()).open();
        BooleanSupplier hasProgram =
                () -> View.SOURCE.fits(parts.playback.snapshot().run());
        Runnable practical = () -> new PracticalDialog(parts.window, parts.notice, subject()).open();
        commands.add(
                Menu.HAND_OUT,
                new Command(
                                "webPage",
                                "Save a Web Page…",
                                () -> parts.notice.attempt(() -> saveWebPage(false)),
                                "menu shift W")
                        .enabledIf(hasViews),
                new Command(
                                "webQuiz",
                                "Save a Web Page with a Quiz…",
                                () -> parts.notice.attempt(() -> saveWebPage(true)),
                                "menu shift U")
                        .enabledIf(hasProgram),
                new Command("worksheet", "Make a Worksheet…", this::makeWorksheet, "menu K").enabledIf(hasViews),
                new Command("task", "Make a Task File for Students…", this::makeTask)
                        .enabledIf(() -> parts.opener
                                .shown()
                                .filter(opened -> opened.subject() instanceof ProgramSubject)
                                .isPresent()),
                new Command("practical", "Write a Practical File…", practical, "menu shift K").enabledIf(hasProgram),
                new Command("export", "Export Slides or a Picture…", export, "menu shift E").enabledIf(hasViews));
        commands.add(
                Menu.HAND_OUT,
                new Command("saveDryRun", "Save the Dry Run…", () -> parts.notice.attempt(this::saveDryRun), "menu S")
                        .enabledIf(hasViews),
                new Command("print", "Print…", this::print, "menu P").enabledIf(hasViews),
                new Command("copyView", "Copy the View as a Picture", this::copyView, "menu shift C")
                        .enabledIf(hasViews));
    }

    /** Saves the run as a web page. If the run is too long, the page has only the steps around the current one, and a warning says so. */
    private void saveWebPage(boolean withQuiz) {
        Snapshot now = parts.playback.snapshot();
        StepRange range = Player.around(now.position().step(), Player.MAX_STEPS, now.trace());
        Player player = new Player(now.run(), range);
        Position start = range.first().signum() == 0 ? Position.of(range.first()) : now.position();
        String title = subject().title();
        parts.dialogs
                .toSave("Save the web page", withQuiz ? "quiz.html" : "run.html")
                .ifPresent(file -> parts.background.start(
                        "Writing " + file.getFileName() + "…",
                        progress -> {
                            WholeFile.write(
                                    file,
                                    true,
                                    WholeFile.utf8(out -> out.write(
                                            player.page(title, start, Optional.empty(), withQuiz, progress))));
                            return player.warning();
                        },
                        warning -> warning.ifPresent(parts.notice::show)));
    }

    private void makeWorksheet() {
        Subject subject = subject();
        parts.background.start(
                "Making the questions…",
                progress -> WorksheetDialog.Start.of(subject),
                start -> new WorksheetDialog(parts.window, parts.notice, start).open());
    }

    /** The shown program is the model solution. */
    private void makeTask() {
        if (editing.session()
                .filter(session -> session.isOld() || session.isTyping())
                .isPresent()) {
            parts.notice.show(
                    "The text in the editor has not run yet. Mend it first, or the task would be made from an older one.");
            return;
        }
        ProgramSubject model = (ProgramSubject) subject();
        Optional<Example> example = Example.of(model.sources());
        Path file = parts.dialogs
                .toSave(
                        "Save the file for students",
                        example.map(each -> each.source().name()).orElse("Task.java"))
                .orElse(null);
        if (file == null) {
            return;
        }
        String name = String.valueOf(file.getFileName());
        parts.background.start(
                "Writing " + name + "…",
                progress -> {
                    for (Path own : model.submission().paths(model.options().encoding())) {
                        if (Files.exists(file) && Files.isSameFile(own, file)) {
                            throw new UserError(
                                    "That would replace your solution. Give the students' file another name.");
                        }
                    }
                    Starter starter = example.map(each -> ExampleTask.toHandOut(each, name))
                            .orElseGet(() -> ModelExercise.starterOf(
                                    model.submission(),
                                    RunOptions.DEFAULT.withEncoding(
                                            model.options().encoding()),
                                    name,
                                    Optional.empty()));
                    WholeFile.write(file, true, WholeFile.utf8(out -> out.write(starter.text())));
                    return starter.warnings();
                },
                warnings -> parts.notice.show(String.join(" ", warnings)));
    }

    private Subject subject() {
        Optional<Puzzle> puzzle = parts.playback.snapshot().run().lessonPuzzle();
        return puzzle.isPresent()
                ? new Subject.Lesson(puzzle.get())
                : parts.opener.shown().orElseThrow().subject();
    }

    /** The picture that matches the pane that was used last. */
    private View activeView() {
        View view = parts.workspace.active().map(Pane::picture).orElse(View.ALL);
        return view.fits(parts.playback.snapshot().run()) ? view : View.ALL;
    }

    private PictureExport exportOf(View view, Theme theme) {
        Snapshot now = parts.playback.snapshot();
        return new PictureExport(
                now.run(),
                view,
                Optional.of(StepRange.only(now.position())),
                PictureStyle.of(PictureFormat.PNG, theme));
    }

    private void copyView() {
        PictureExport export = exportOf(activeView(), Look.theme());
        parts.background.start("Drawing…", progress -> export.image(), image -> {
            export.warning().ifPresent(parts.notice::show);
            SystemClipboard.use(parts.notice, clipboard -> clipboard.setContents(Clipping.of(image), null));
        });
    }

    private void saveDryRun() {
        new DryRunFile(parts.playback.snapshot().trace(), parts.dryRun.kind()).save(parts.dialogs, parts.background);
    }

    private void print() {
        PictureExport export = exportOf(View.ALL, Theme.LIGHT);
        Table table = parts.dryRun.wholeTable();
        ExportFonts fonts = new ExportFonts();
        parts.background.start(
                "Laying it out…",
                progress -> Printout.pages(Optional.of(export.picture()), table, Printer.defaultPaper(), fonts),
                pages -> new Printer(pages, fonts).ask("Hanoi", parts.background, parts.notice));
    }
}
