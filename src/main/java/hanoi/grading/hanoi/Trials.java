package hanoi.grading.hanoi;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import hanoi.grading.Grade;
import hanoi.moves.PuzzleConstraints;
import hanoi.moves.recorded.RecordedRun;
import hanoi.moves.recorded.SolverMethod;
import hanoi.recorder.Recording;
import hanoi.source.SourceLine;
import hanoi.subject.ProgramRunner;
import hanoi.subject.ProgramSubject;
import hanoi.subject.Status;
import hanoi.text.Assumption;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Runs a program that was given no input with 1 to 5 disks, and picks the run to report. */
final class Trials {
    static final int MAX_DISKS_TRIED = 5;

    /** How a run went, from the worst. */
    private enum Rank {
        BROKE_OFF,
        ILLEGAL,
        UNFINISHED,
        BROKE_OFF_AFTER_ITS_MOVES,
        SOLVED,
        OPTIMAL,
        UNREADABLE
    }

    /** @param tried false if the task says how many disks, or the program has its own number */
    record Typed(
            List<String> lines,
            List<String> arguments,
            boolean tried,
            int disks,
            List<Integer> turnedDown,
            List<Integer> unread)
            implements Assumption {
        @Override
        public String sentence() {
            String start = arguments.isEmpty()
                    ? "The program asks for input and was given none"
                    : "The program needs arguments and was given none";
            return start
                    + (tried
                            ? ", so it was tried with 1 to " + MAX_DISKS_TRIED + " disks. This is the run with " + disks
                                    + "."
                            : ".")
                    + (arguments.isEmpty() ? "" : " Its arguments were: " + String.join(" ", arguments) + ".")
                    + (lines.isEmpty() || (tried && lines.equals(List.of(String.valueOf(disks))))
                            ? ""
                            : " This was typed: " + describe(lines) + ".")
                    + (turnedDown.isEmpty() ? "" : " It turns down " + listed(turnedDown) + ".")
                    + (unread.isEmpty() ? "" : " With " + listed(unread) + " no move was found.");
        }

        private static String listed(List<Integer> counts) {
            return counts.stream().map(String::valueOf).collect(joining(", "));
        }

        private static String describe(List<String> lines) {
            List<String> parts = new ArrayList<>();
            for (int i = 0, times = 1; i < lines.size(); i++, times++) {
                if (i + 1 == lines.size() || !lines.get(i + 1).equals(lines.get(i))) {
                    parts.add((lines.get(i).isEmpty() ? "Enter" : '"' + lines.get(i) + '"')
                            + (times > 1 ? " (" + times + " times)" : ""));
                    times = 0;
                }
            }
            return String.join(", then ", parts);
        }
    }

    /**
     * @param tallest the run on which a proposed change has to work
     * @param silentCount the count, if the solver makes no move for it although it does for others; else 0
     */
    record Outcome(
            ProgramSubject reported,
            ProgramSubject tallest,
            int silentCount,
            List<Assumption> assumptions,
            boolean ignoresCount,
            boolean mayBeOurFault) {
        List<String> concerns() {
            return ignoresCount
                    ? List.of("It asks for the number of disks, but makes the same moves whatever is typed.")
                    : List.of();
        }

        boolean triedSeveralCounts() {
            return assumptions.stream().anyMatch(each -> each instanceof Typed typed && typed.tried());
        }

        /** For a program that is run only once. */
        static Outcome of(ProgramSubject run, Assumption... assumptions) {
            return new Outcome(run, run, 0, List.of(assumptions), false, false);
        }
    }

    private final ProgramRunner program;
    private final InputFinder.Found found;
    private final PuzzleConstraints task;
    private final Map<Integer, ProgramSubject> runs = new TreeMap<>();
    private final List<Integer> turnedDown = new ArrayList<>();

    Trials(ProgramRunner program, InputFinder.Found found) {
        this.program = program;
        this.found = found;
        task = program.options().constraints();
    }

    Outcome run() throws IOException {
        InputScript script = found.script();
        if (task.disks().isPresent() || !script.hasCount()) {
            int count = task.disks().orElse(0);
            ProgramSubject only = script.run(program, count, task);
            boolean ignoresIt = found.asksForCount() && doTheSame(only, script.run(program, count == 2 ? 3 : 2, task));
            return outcome(only, only, script.hasCount() ? count : 0, false, ignoresIt);
        }
        for (int count = 1; count <= MAX_DISKS_TRIED; count++) {
            ProgramSubject run = script.run(program, count, task);
            if (isTurnedDown(run)) {
                turnedDown.add(count);
                continue;
            }
            runs.put(count, run);
            if (run.status() == Status.ENDLESS) {
                break;
            }
        }
        if (runs.isEmpty()) {
            // The program reaches its solver with no number of disks, so we cannot say that it rejects some numbers.
            turnedDown.clear();
            ProgramSubject last = script.run(program, MAX_DISKS_TRIED, task);
            return outcome(last, last, MAX_DISKS_TRIED, true, false);
        }
        int tallest = Collections.max(runs.keySet());
        if (runs.size() > 1
                && runs.values().stream().allMatch(run -> doTheSame(run, runOf(tallest)) && run.moves() > 0)) {
            ProgramSubject own = program.run(script.optionsFor(program.options(), tallest, task), 0);
            return outcome(own, own, 0, false, found.asksForCount());
        }
        Rank worst = runs.keySet().stream()
                .map(this::rankOf)
                .min(Comparator.naturalOrder())
                .orElseThrow();
        List<Integer> counts =
                runs.keySet().stream().filter(count -> rankOf(count) == worst).toList();
        int count = counts.get(worst.compareTo(Rank.SOLVED) >= 0 ? counts.size() - 1 : 0);
        // If the runs with more disks cannot be read, a failure with one or two disks is too weak as evidence.
        count = count <= 2 && worst == Rank.ILLEGAL && rankOf(tallest) == Rank.UNREADABLE ? tallest : count;
        return outcome(runOf(count), runOf(tallest), count, true, false);
    }

    private Outcome outcome(ProgramSubject run, ProgramSubject tallest, int count, boolean tried, boolean ignoresCount)
            throws IOException {
        ProgramSubject reported = run;
        List<Assumption> assumptions = new ArrayList<>();
        if (onlyAsksToGoOn(run)) {
            Optional<ProgramSubject> ended = InputFinder.ended(program, run, count);
            reported = ended.orElseGet(run::asFinished);
            if (ended.isEmpty()) {
                assumptions.add(Assumption.of("After its moves it asks for more input. The run was ended there."));
            }
        }
        Recording recording = reported.recorded().orElseThrow().recording();
        List<String> typed = IntStream.range(0, recording.pieces())
                .filter(recording::isTyped)
                .mapToObj(recording::piece)
                .toList();
        List<String> arguments = found.script().arguments().isEmpty()
                ? List.of()
                : reported.options().arguments();
        boolean hasMoves = reported.moves() > 0;
        List<Integer> unread = runs.keySet().stream()
                .filter(each -> hasMoves && rankOf(each) == Rank.UNREADABLE)
                .toList();
        boolean isOnlyTheTasksCount = task.disks().isPresent() && typed.equals(List.of(String.valueOf(count)));
        if (!isOnlyTheTasksCount) {
            assumptions.add(0, new Typed(typed, arguments, tried, count, turnedDown, unread));
        }
        return new Outcome(
                reported.withInput(String.join("\n", typed)
                        + (typed.size() > 0 && typed.get(typed.size() - 1).isEmpty() ? "\n" : "")),
                tallest,
                tried && runs.containsKey(count) && isSilent(count) ? count : 0,
                assumptions,
                ignoresCount,
                mayBeOurFault(reported));
    }

    /** Whether what we typed may be what broke it: it crashed before its solver on a guess, or a guess became a peg. */
    private boolean mayBeOurFault(ProgramSubject run) {
        boolean isGuess = !found.asksForCount() || found.script().answers().size() > 1;
        boolean crashesEarly = run.status() == Status.CRASHED && InputFinder.stepsOf(run) == 0;
        return (isGuess && crashesEarly) || InputFinder.isGivenOnePegTwice(found.script(), run);
    }

    private Rank rankOf(int count) {
        ProgramSubject run = runOf(count);
        RecordedRun recorded = run.recorded().orElseThrow();
        Grade grade = recorded.moves()
                .map(moves -> MoveListJudge.gradeOf(moves.list()))
                .orElse(Grade.UNREADABLE);
        if (run.status() != Status.FINISHED && !onlyAsksToGoOn(run)) {
            // Report a run with wrong moves before one that finishes the tower, which would earn full points.
            return grade.isPass() ? Rank.BROKE_OFF_AFTER_ITS_MOVES : Rank.BROKE_OFF;
        }
        if (recorded.isContradicted() || isSilent(count)) {
            return Rank.UNFINISHED;
        }
        return switch (grade) {
            case ILLEGAL -> Rank.ILLEGAL;
            case UNFINISHED -> Rank.UNFINISHED;
            case SOLVED -> Rank.SOLVED;
            case OPTIMAL -> Rank.OPTIMAL;
            default -> Rank.UNREADABLE;
        };
    }

    /** Whether the solver is called and stops at once, where for other counts it moves the tower. */
    private boolean isSilent(int count) {
        RecordedRun recorded = runOf(count).recorded().orElseThrow();
        boolean othersMove = runs.values().stream().anyMatch(run -> run.moves() > 0);
        if (recorded.moves().isPresent() || !recorded.callsItsSolver() || !othersMove) {
            return false;
        }
        SolverMethod solver = recorded.solver().orElseThrow();
        boolean othersShowIt = runs.values().stream()
                .map(run -> run.recorded().orElseThrow())
                .anyMatch(other -> other.moves().isPresent()
                        && other.callsItsSolver()
                        && other.solver().orElseThrow().showsItsWork());
        return (count > 1 && solver.callsMadeBy(solver.firstCall(), Integer.MAX_VALUE) == 0)
                || (othersShowIt && !solver.showsItsWork());
    }

    /** It ends, asks again or throws an exception of its own, before its solver is called. */
    private static boolean isTurnedDown(ProgramSubject run) {
        boolean throwsItself =
                run.outcome().line().map(SourceLine::text).orElse("").contains("throw ");
        boolean endsCleanly = run.status() == Status.FINISHED
                || run.status() == Status.NEEDS_INPUT
                || (run.status() == Status.CRASHED && throwsItself);
        // With no step, it has made no call and no move.
        return endsCleanly && !InputFinder.callsItsSolver(run) && InputFinder.stepsOf(run) == 0;
    }

    static boolean onlyAsksToGoOn(ProgramSubject run) {
        if (run.status() != Status.NEEDS_INPUT) {
            return false;
        }
        RecordedRun recorded = run.recorded().orElseThrow();
        return recorded.callsItsSolver()
                ? recorded.solver().orElseThrow().hasReturned()
                : recorded.moves()
                        .filter(moves -> MoveListJudge.gradeOf(moves.list()) != Grade.UNFINISHED)
                        .isPresent();
    }

    private static boolean doTheSame(ProgramSubject one, ProgramSubject other) {
        return one.run().trace().calls().equals(other.run().trace().calls()) && one.moves() == other.moves();
    }

    private ProgramSubject runOf(int count) {
        return requireNonNull(runs.get(count));
    }
}
