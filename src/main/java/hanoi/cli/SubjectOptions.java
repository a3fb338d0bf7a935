package hanoi.cli;

import hanoi.cli.console.Console;
import hanoi.explain.Comparison;
import hanoi.grading.RunSummary;
import hanoi.io.FileNames;
import hanoi.puzzle.Puzzle;
import hanoi.subject.Example;
import hanoi.subject.ProgramSubject;
import hanoi.subject.Status;
import hanoi.subject.Subject;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import hanoi.table.DryRun;
import hanoi.text.Numbers;
import hanoi.text.UserError;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Turns a SUBJECT and its options into something that can be run. */
final class SubjectOptions {
    static final String SUBJECT =
            "A number of disks from 1 to 64, a Java file or folder, a list of moves, or example:NAME.";

    private static final String EXAMPLE = "example:";
    private static final Pattern NUMBER = Pattern.compile("\\s*[+-]?[\\d.,]*\\d\\s*|\\s*");

    @Option(names = "--pegs", paramLabel = "A,B,C", description = "The pegs' names, left to right.")
    @Nullable
    String pegs;

    @Mixin
    TaskOptions task = new TaskOptions();

    /** Opens a subject even if its program failed, so that the window can show why. */
    Subject subject(String typed, Console console) {
        if (NUMBER.matcher(typed).matches()) {
            int disks = Numbers.parseDisks(typed, Puzzle.MOST_DISKS);
            if (task.disks != null) {
                throw new UserError(
                        "--disks is for a list of moves or a program. Here you have already given the number of disks.");
            }
            task.checkNoProgramOptions();
            return new Subject.Lesson(PegOptions.puzzle(disks, PegOptions.names(pegs), task.from, task.to));
        }
        if (isMissing(typed)) {
            if (FileNames.isBeyondLocale(typed)) {
                throw new UserError(typed + ": " + FileNames.whyNot(typed));
            }
            throw new UserError("\"" + typed + "\" is neither a number of disks from 1 to 64 nor a file that exists.");
        }
        if (pegs != null) {
            throw new UserError(
                    "--pegs is only for a number of disks. A program or a list of moves names its own pegs.");
        }
        return Subject.open(submission(typed, console), task.runOptions());
    }

    /** Opens a second subject, with the call of the first if that fits. Throws a {@link UserError} if it does not run. */
    Subject openLike(Subject first, String typed, Console console) {
        if (NUMBER.matcher(typed).matches()) {
            return new Subject.Lesson(Puzzle.of(Numbers.parseDisks(typed, Puzzle.MOST_DISKS)));
        }
        if (isMissing(typed)) {
            throw new UserError("There is no such file: " + typed + ".");
        }
        Subject second = Comparison.openLike(first, submission(typed, console), task.runOptions());
        if (second instanceof ProgramSubject program && program.recorded().isEmpty()) {
            throw new UserError(describe(program));
        }
        return second;
    }

    /** Opens a subject that has steps to print. If its run failed, the reason goes to standard error. */
    Subject openWithSteps(String typed, Console console) {
        return open(typed, false, console);
    }

    /** Like {@link #openWithSteps}, but with {@code needsOnlyLines} a failed run may have recorded lines and no steps. */
    Subject open(String typed, boolean needsOnlyLines, Console console) {
        Subject opened = subject(typed, console);
        Subject subject = opened instanceof ProgramSubject waiting ? waiting.withListedInput() : opened;
        if (subject instanceof ProgramSubject program) {
            program.compiled()
                    .repairs()
                    .forEach(repair -> console.printError(program.submission().name() + ": " + repair.sentence()));
        }
        if (subject instanceof ProgramSubject program && program.status() != Status.FINISHED) {
            String message =
                    describe(program) + (program.status() == Status.NEEDS_INPUT ? " Give it with --input." : "");
            if (subject.run().trace().steps().signum() == 0
                    && !(needsOnlyLines && DryRun.Kind.LINE.fits(subject.run().trace()))) {
                throw new UserError(message);
            }
            console.printError(message);
        }
        if (subject instanceof ProgramSubject program
                && subject.run().trace().whyItEnds().isPresent()) {
            String said = program.status() == Status.FINISHED
                    ? RunSummary.of(program).withFlags()
                    : subject.run().trace().whyItEnds().get();
            console.printError(program.submission().name() + ": " + said);
        }
        return subject;
    }

    static String describe(ProgramSubject program) {
        return program.submission().name() + ": "
                + program.outcome().explanation().withFlags();
    }

    static boolean isMissing(String path) {
        return !path.equals("-") && !path.startsWith(EXAMPLE) && !new File(path).exists();
    }

    static Optional<Example> example(String path) {
        if (!path.startsWith(EXAMPLE) || new File(path).exists()) {
            return Optional.empty();
        }
        return Optional.of(
                Usage.choice("The name after " + EXAMPLE, path.substring(EXAMPLE.length()), List.of(Example.values())));
    }

    static Submission submission(String path, Console console) {
        if (path.equals("-")) {
            return Submission.of(SubmittedFile.ofStream("-", console::in));
        }
        Optional<Example> example = example(path);
        if (example.isPresent()) {
            return example.get().submission();
        }
        try {
            return Submission.of(Path.of(path));
        } catch (InvalidPathException e) {
            return new Submission(path, encoding -> {
                throw new UserError(FileNames.whyNot(path));
            });
        }
    }
}
