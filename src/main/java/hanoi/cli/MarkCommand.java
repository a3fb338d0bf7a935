package hanoi.cli;

import hanoi.cli.console.Console;
import hanoi.cli.console.ProgressBar;
import hanoi.export.gradebook.GradeChanges;
import hanoi.export.gradebook.Gradebook;
import hanoi.export.gradebook.ScoreColumn;
import hanoi.export.marks.MarksFolder;
import hanoi.export.marks.ReportFormat;
import hanoi.grading.MarkedWork;
import hanoi.grading.Mistakes;
import hanoi.grading.Report;
import hanoi.grading.Rubric;
import hanoi.io.FileNames;
import hanoi.io.WholeFile;
import hanoi.marking.ClassMarking;
import hanoi.marking.MarkedRow;
import hanoi.marking.MarkingTask;
import hanoi.marking.ReviewFolder;
import hanoi.submission.ReadErrors;
import hanoi.text.UserError;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "mark",
        description = "Check a whole class's programs and lists of moves.",
        footer = "  hanoi mark submissions.zip -o marks")
final class MarkCommand implements Subcommand {

    @Parameters(paramLabel = "CLASS", description = "A folder or a zip. Each entry of it is one submission.")
    String path = "";

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (default), json or csv.")
    String format = "text";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            description = "Write marks.csv, marks.xlsx and each student's feedback into this folder.")
    @Nullable
    String folder;

    @Option(names = "--force", description = "Replace the marks that are in that folder.")
    boolean force;

    @Option(
            names = "--gradebook",
            paramLabel = "FILE",
            description = "Your platform's download. A copy in DIR is filled in.")
    @Nullable
    String gradebook;

    @Option(names = "--column", paramLabel = "NAME", description = "The gradebook's column: its exact name, or its id.")
    @Nullable
    String column;

    @Option(names = "--replace-grades", description = "Replace the grades and excuses that the gradebook has already.")
    boolean replaceGrades;

    @Option(names = "--no-review", description = "Leave out the scores and comments that you gave in the window.")
    boolean noReview;

    @Mixin
    ExerciseOptions exercise = new ExerciseOptions();

    @Mixin
    TaskOptions task = new TaskOptions();

    private final Supplier<Path> reviewsFolder;

    MarkCommand(Supplier<Path> reviewsFolder) {
        this.reviewsFolder = reviewsFolder;
    }

    /** A gradebook, and the column of it to fill in. */
    private record Target(Gradebook book, ScoreColumn column) {}

    @Override
    public int run(Console console) throws IOException {
        ReportFormat chosen =
                Usage.choice("--format", format, List.of(ReportFormat.TEXT, ReportFormat.JSON, ReportFormat.CSV));
        MarkingTask asked = exercise.task(task.runOptions());
        Optional<Target> target = target(asked.options().encoding());
        inFolder(marks -> {
            marks.checkWritable(target.map(each -> each.book().nameWhenFilled()));
            if (!force && !marks.earlierMarks().isEmpty()) {
                throw new FileAlreadyExistsException(marks.earlierMarks().get(0).toString());
            }
        });
        List<MarkedWork> work = mark(asked, console);
        inFolder(marks -> save(work, target, marks).forEach(console::printError));
        List<Report> reports = work.stream().map(MarkedWork::report).toList();
        WholeFile.utf8(out -> chosen.write(reports, out)).accept(console.out());
        if (chosen == ReportFormat.TEXT && !asked.isHanoi()) {
            printGlance(reports, asked.rubric(), console);
        }
        return Cli.DONE;
    }

    private List<MarkedWork> mark(MarkingTask asked, Console console) {
        List<Path> teachersOwn = Stream.of(folder, gradebook)
                .filter(Objects::nonNull)
                .map(FileNames::pathOf)
                .toList();
        ClassMarking marking = new ClassMarking(FileNames.pathOf(path), asked, reviews(console), teachersOwn);
        List<MarkedRow> rows;
        try (ProgressBar bar = new ProgressBar(console)) {
            bar.show(0);
            rows = marking.mark(row -> {}, bar::show);
        }
        marking.remarks(rows).forEach(console::printError);
        return rows.stream()
                .map(MarkedRow::asWork)
                .map(work -> exercise.showsFixes ? work.showingItsFix() : work)
                .toList();
    }

    private ReviewFolder reviews(Console console) {
        try {
            return new ReviewFolder(noReview ? Optional.empty() : Optional.of(reviewsFolder.get()));
        } catch (InvalidPathException e) {
            console.printError("Your saved scores cannot be read from " + e.getInput() + ": " + e.getReason() + ".");
            return new ReviewFolder(Optional.empty());
        }
    }

    /** Saves the marks, and fills in the gradebook if there is one. Returns remarks for the teacher. */
    private List<String> save(List<MarkedWork> work, Optional<Target> target, MarksFolder marks) throws IOException {
        if (target.isEmpty()) {
            return marks.save(work, Optional.empty(), share -> {});
        }
        Gradebook book = target.get().book();
        GradeChanges changes = book.changesIn(target.get().column(), work);
        List<String> remarks = new ArrayList<>(changes.inBrief(replaceGrades));
        remarks.addAll(marks.save(work, Optional.of(book.filledIn(changes, any -> replaceGrades)), share -> {}));
        return remarks;
    }

    private static void printGlance(List<Report> reports, Rubric rubric, Console console) throws IOException {
        console.print("\n" + reports.stream().filter(Report::passed).count() + " of " + reports.size()
                + " correct. The rubric is " + rubric.text() + ".\n");
        for (Mistakes group : Mistakes.in(reports)) {
            console.print("  " + group.students().size() + ": " + group.what().replace("\n", "\\n") + " "
                    + String.join(", ", group.students()) + "\n");
        }
    }

    private Optional<Target> target(Charset encoding) {
        String file = gradebook;
        if (file == null) {
            if (column != null || replaceGrades) {
                throw new UserError((column != null ? "--column" : "--replace-grades") + " is only for a --gradebook.");
            }
            return Optional.empty();
        }
        if (folder == null) {
            throw new UserError("--gradebook needs -o DIR, the folder to write it into.");
        }
        return Optional.of(ReadErrors.named(file, () -> {
            Gradebook book = Gradebook.read(FileNames.pathOf(file), encoding);
            return new Target(book, book.column(Optional.ofNullable(column)));
        }));
    }

    private void inFolder(IOConsumer<MarksFolder> work) {
        try {
            if (folder != null) {
                work.accept(new MarksFolder(FileNames.pathOf(folder)));
            }
        } catch (IOException e) {
            throw new UserError(OutputOptions.cannotWrite("into " + folder, e).getMessage() + " No file was changed.");
        }
    }
}
