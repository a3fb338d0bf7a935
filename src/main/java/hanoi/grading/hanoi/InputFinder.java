package hanoi.grading.hanoi;

import hanoi.moves.PuzzleConstraints;
import hanoi.moves.recorded.RecordedRun;
import hanoi.moves.recorded.SolverMethod;
import hanoi.subject.ProgramRunner;
import hanoi.subject.ProgramSubject;
import hanoi.subject.Status;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds answers that lead a program to its solver. It runs the program again for each one that it tries. */
final class InputFinder {
    /** The number of disks that we type. It is no peg and rarely a menu choice, so we can see where it arrives. */
    static final int TRIAL_COUNT = 4;

    private static final int MAX_RUNS = 40;
    private static final int MAX_ANSWERS = 8;
    private static final int MIN_MOVES = 3;

    /** @param asksForCount whether the count was the answer to a question about disks */
    record Found(InputScript script, boolean asksForCount) {}

    private final ProgramRunner program;
    private int runs;
    /** The first answers that led to the solver, although it then failed. Other pegs may do better. */
    private @Nullable Found failing;

    InputFinder(ProgramRunner program) {
        this.program = program;
    }

    /** {@code first} is its run without input. Empty if nothing leads to a solver. */
    Optional<Found> find(ProgramSubject first) throws IOException {
        Found found = search(InputScript.NOTHING, first, 0, false);
        boolean mayNeedArguments = program.options().arguments().isEmpty()
                && program.entryPoint().orElseThrow().readsArguments();
        for (List<String> arguments : List.of(
                List.of(InputScript.COUNT),
                List.of(InputScript.COUNT, "A", "C", "B"),
                List.of(InputScript.COUNT, "1", "3", "2"))) {
            if (found == null && failing == null && mayNeedArguments) {
                runs = 0;
                InputScript script = new InputScript(List.of(), arguments, Optional.empty());
                found = search(script, run(script, TRIAL_COUNT), 0, true);
            }
        }
        return Optional.ofNullable(found == null ? failing : found);
    }

    private @Nullable Found search(InputScript script, ProgramSubject run, int movesBefore, boolean asksForCount)
            throws IOException {
        // A game that is played by hand makes one move for each answer, and is no solver.
        if (callsItsSolver(run)
                || run.moves() >= movesBefore + MIN_MOVES
                || (run.moves() > 0 && script.answers().size() <= 1)) {
            return reached(script, run, asksForCount);
        }
        if (run.status() == Status.ENDLESS) {
            runs = MAX_RUNS;
        }
        if (run.status() != Status.NEEDS_INPUT || script.answers().size() == MAX_ANSWERS) {
            return null;
        }
        ProgramPrompt prompt = ProgramPrompt.of(run);
        for (String answer : prompt.answersAfter(script)) {
            if (runs >= MAX_RUNS) {
                return null;
            }
            ProgramSubject next = run(script.then(answer), TRIAL_COUNT);
            boolean isAskedAgain = next.status() == Status.NEEDS_INPUT
                    && !callsItsSolver(next)
                    && next.moves() == run.moves()
                    && ProgramPrompt.of(next).repeats(prompt);
            boolean isCount = answer.equals(InputScript.COUNT) && prompt.asksForTheCount();
            Found found = isAskedAgain ? null : search(script.then(answer), next, run.moves(), asksForCount || isCount);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    private @Nullable Found reached(InputScript script, ProgramSubject run, boolean asksForCount) throws IOException {
        InputScript counted = withCountWhereItBelongs(script, run);
        Found found =
                new Found(withPauses(counted, counted.equals(script) ? run : run(counted, TRIAL_COUNT)), asksForCount);
        boolean fails = !run.finishesTheTower();
        boolean mayBeOurFault = script.choosesPegs() || isGivenOnePegTwice(script, run);
        if (fails && mayBeOurFault && run.status() != Status.NEEDS_INPUT && run.status() != Status.ENDLESS) {
            failing = failing == null ? found : failing;
            return null;
        }
        return found;
    }

    /** An answer that we made up may have become a peg. */
    static boolean isGivenOnePegTwice(InputScript script, ProgramSubject run) {
        return script.answers().stream().anyMatch(answer -> answer.matches("[A-C0-3]"))
                && run.recorded()
                        .flatMap(RecordedRun::solver)
                        .filter(SolverMethod::startsWithOnePegTwice)
                        .isPresent();
    }

    /** A number that was meant for a menu may have been taken as the count. */
    private InputScript withCountWhereItBelongs(InputScript script, ProgramSubject run) throws IOException {
        int at = script.answers().lastIndexOf(String.valueOf(disksOf(run)));
        int other = disksOf(run) == 2 ? 3 : 2;
        return at >= 0 && disksOf(run(script.withCountAt(at), other)) == other ? script.withCountAt(at) : script;
    }

    private InputScript withPauses(InputScript script, ProgramSubject run) throws IOException {
        RecordedRun recorded = run.recorded().orElseThrow();
        boolean isUnderWay = callsItsSolver(run)
                ? recorded.solver().filter(SolverMethod::hasReturned).isEmpty()
                : !run.finishesTheTower();
        if (run.status() == Status.NEEDS_INPUT && isUnderWay) {
            for (String pause : List.of("", "y", "1")) {
                if (stepsOf(run(script.pausingWith(pause), TRIAL_COUNT)) > stepsOf(run)) {
                    return script.pausingWith(pause);
                }
            }
        }
        return script;
    }

    static int stepsOf(ProgramSubject run) {
        return run.run().trace().steps().intValue();
    }

    /** The same run with an answer to its last question that ends it, if there is one. */
    static Optional<ProgramSubject> ended(ProgramRunner program, ProgramSubject waiting, int count) throws IOException {
        for (String answer : ProgramPrompt.of(waiting).answersToEnd()) {
            ProgramSubject run = program.run(waiting.options().withInput(waiting.input() + answer + "\n"), count);
            if (run.status() == Status.FINISHED && stepsOf(run) == stepsOf(waiting)) {
                return Optional.of(run);
            }
            if (run.status() == Status.ENDLESS) {
                break;
            }
        }
        return Optional.empty();
    }

    private ProgramSubject run(InputScript script, int count) throws IOException {
        runs++;
        return script.run(program, count, PuzzleConstraints.NONE);
    }

    static boolean callsItsSolver(ProgramSubject run) {
        RecordedRun recorded = run.recorded().orElse(null);
        return recorded != null && (recorded.callsItsSolver() || recorded.isContradicted());
    }

    private static int disksOf(ProgramSubject run) {
        RecordedRun recorded = run.recorded().orElseThrow();
        return recorded.callsItsSolver()
                ? recorded.solver().orElseThrow().disks()
                : recorded.moves().map(moves -> moves.list().disks()).orElse(0);
    }
}
