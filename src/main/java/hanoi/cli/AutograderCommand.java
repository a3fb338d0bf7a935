package hanoi.cli;

import hanoi.cli.console.Console;
import hanoi.export.gradebook.Autograder;
import hanoi.grading.Mark;
import hanoi.grading.Rubric;
import hanoi.io.FileNames;
import hanoi.io.TextFile;
import hanoi.marking.MarkingTask;
import hanoi.moves.PuzzleConstraints;
import hanoi.puzzle.Puzzle;
import hanoi.subject.RunOptions;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import hanoi.text.Numbers;
import hanoi.text.UserError;
import hanoi.text.Words;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "autograder",
        description = "Make a zip with which Gradescope marks each submission.",
        footer = "  hanoi autograder --exercise Digits.java -o autograder.zip")
final class AutograderCommand implements Subcommand {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            required = true,
            description = "The zip to write.")
    String file = "";

    @Option(names = "--force", description = "Replace the file if it exists.")
    boolean force;

    @Option(
            names = "--disks",
            paramLabel = "N",
            description = "The task's disks. Without it, a tower of any size counts.")
    @Nullable
    String disks;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "For files that are not UTF-8 (default: windows-1252).")
    String encoding = TextFile.DEFAULT_ENCODING.name();

    @Mixin
    ExerciseOptions exercise = new ExerciseOptions();

    @Override
    public int run(Console console) throws IOException {
        Path jar = ownJar();
        OptionalInt count =
                disks == null ? OptionalInt.empty() : OptionalInt.of(Numbers.parseDisks(disks, Puzzle.MOST_DISKS));
        Charset charset = TextFile.encodingNamed(encoding);
        MarkingTask task = exercise.task(RunOptions.DEFAULT
                .withEncoding(charset)
                .withConstraints(new PuzzleConstraints(count, Optional.empty(), Optional.empty())));
        // A model that fails its own cases is refused now, and not for each student.
        task.exercise();
        Rubric rubric = task.rubric();
        List<String> options =
                new ArrayList<>(List.of("--points", Mark.textOf(rubric.points()), "--rubric", rubric.text()));
        options.addAll(List.of("--encoding", charset.name()));
        count.ifPresent(number -> options.addAll(List.of("--disks", String.valueOf(number))));
        task.decisions()
                .byKind()
                .forEach((kind, isAccepted) ->
                        options.addAll(List.of(isAccepted ? "--accept" : "--reject", Words.of(kind))));
        List<SubmittedFile> model = new ArrayList<>();
        Optional<Submission> solution = task.solution();
        if (solution.isPresent()) {
            model.addAll(solution.get().files(charset));
            options.addAll(List.of("--exercise", "model"));
        }
        try {
            Autograder.write(jar, model, options, FileNames.pathOf(file), force);
        } catch (IOException e) {
            throw OutputOptions.cannotWrite(file, e);
        }
        if (task.isHanoi() && count.isEmpty()) {
            console.printError("A tower of 2 disks or more can get full marks. To ask for one size, add --disks.");
        }
        return Cli.DONE;
    }

    /** The application keeps a copy of the jar beside its runtime. */
    private static Path ownJar() {
        Path jar = Path.of(System.getProperty("hanoi.jar", System.getProperty("java.class.path")));
        if (!Files.isRegularFile(jar)) {
            throw new UserError("The zip needs hanoi.jar. Run this command as java -jar hanoi.jar autograder.");
        }
        return jar;
    }
}
