package hanoi.cli;

import hanoi.cli.console.Console;
import hanoi.cli.console.ProgressBar;
import hanoi.export.marks.ReportFormat;
import hanoi.grading.Exercise;
import hanoi.grading.Marker;
import hanoi.grading.Report;
import hanoi.grading.selfcheck.SelfCheck;
import hanoi.io.FileNames;
import hanoi.marking.MarkingTask;
import hanoi.subject.RunOptions;
import hanoi.submission.Submission;
import hanoi.text.UserError;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = "Play programs, and lists of moves in any wording, and say what happened.",
        footer = "  hanoi check homework/*.txt --disks 4 --format csv")
final class CheckCommand implements Subcommand {

    @Parameters(
            arity = "1..*",
            paramLabel = "PATH",
            description = "A Java file or folder, a list of moves, or - for standard input.")
    List<String> paths = new ArrayList<>();

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (default), json, csv or gradescope.")
    @Nullable
    String format;

    @Option(
            names = "--expect",
            paramLabel = "VALUE",
            description = "What the call should return or print, as //CALL 5 => 120 says it.")
    @Nullable
    String expected;

    @Mixin
    TaskOptions options = new TaskOptions();

    @Mixin
    ExerciseOptions exercise = new ExerciseOptions();

    @Mixin
    OutputOptions output = new OutputOptions();

    @Override
    public int run(Console console) throws IOException {
        ReportFormat chosen = output.format(format, List.of(ReportFormat.values()));
        List<Submission> submissions = new ArrayList<>();
        paths.forEach(path -> submissions.add(SubjectOptions.submission(path, console)));
        RunOptions asked = options.runOptions();
        List<Report> reports = check(exerciseFor(exercise.task(asked)), submissions, asked, console);
        output.writeText(
                console,
                out -> chosen.write(
                        exercise.showsFixes
                                ? reports.stream().map(Report::showingItsFix).toList()
                                : reports,
                        out));
        List<String> missing = paths.stream().filter(SubjectOptions::isMissing).toList();
        if (!missing.isEmpty()) {
            String cause = missing.stream()
                    .filter(FileNames::isBeyondLocale)
                    .findFirst()
                    .map(name -> " " + FileNames.whyNot(name))
                    .orElse("");
            throw new UserError("There is no such file: " + String.join(", ", missing) + "." + cause);
        }
        return reports.stream().allMatch(Report::passed) ? Cli.DONE : Cli.NOT_SOLVED;
    }

    private Exercise exerciseFor(MarkingTask task) {
        if (expected != null && (!task.isHanoi() || expected.isBlank())) {
            throw new UserError(
                    task.isHanoi()
                            ? "--expect needs a value."
                            : "An exercise has its own cases, so --expect does not apply.");
        }
        return task.isHanoi() ? new SelfCheck(Optional.ofNullable(expected), task.rubric()) : task.exercise();
    }

    private static List<Report> check(
            Exercise exercise, List<Submission> submissions, RunOptions options, Console console) {
        try (ProgressBar bar = new ProgressBar(console)) {
            AtomicInteger done = new AtomicInteger();
            if (submissions.size() > 1) {
                bar.show(0);
            }
            double all = submissions.size();
            return Marker.check(
                    exercise, submissions, options, (submission, report) -> bar.show(done.incrementAndGet() / all));
        }
    }
}
