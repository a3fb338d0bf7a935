package hanoi.marking;

import hanoi.moves.Unreadable;
import hanoi.puzzle.Run;
import hanoi.recorder.Recorder;
import hanoi.recorder.Recording;
import hanoi.recorder.code.Instrumented;
import hanoi.recorder.code.Start;
import hanoi.recorder.code.TypedCall;
import hanoi.recorder.source.Compiled;
import hanoi.recorder.source.Compilers;
import hanoi.recorder.source.Place;
import hanoi.recorder.source.SourceText;
import hanoi.trace.SourceFile;
import hanoi.trace.Variable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A Java program.
 *
 * @param stdin what its stdin.txt holds
 * @param folder where it runs
 */
record ProgramSubmission(String name, List<SourceFile> sources, Optional<String> stdin, Optional<Path> folder)
        implements Submission {
    private static final int MOST_DISKS_TRIED = 5;
    private static final Pattern NO_PART_OF_A_RUN =
            Pattern.compile("import\\s+(static\\s+)?org\\.junit\\.|^\\s*(open\\s+)?module\\s");

    private record Outcome(Run run, Report report) {}

    private interface Runner {
        Recording with(String input) throws IOException;
    }

    @Override
    public Report check(Task task) {
        return Failures.reported(name, () -> run(task, false).report());
    }

    @Override
    public Subject.HandedIn open(Task task) {
        Outcome outcome = Failures.named(name, () -> run(task, true));
        return new Subject.HandedIn(outcome.run(), outcome.report(), this, task);
    }

    private Outcome run(Task task, boolean forShow) throws IOException {
        List<SourceFile> used = sources.stream()
                .filter(source -> sources.size() == 1
                        || !NO_PART_OF_A_RUN
                                .matcher(new SourceText(source).code())
                                .find())
                .toList();
        if (used.stream().allMatch(source -> source.text().isBlank())) {
            throw new Unreadable("The file is empty.");
        }
        if (!Compilers.areAvailable()) {
            throw new Unreadable(
                    "This Java runtime has been trimmed, and lacks the module java.compiler, which compiling needs.");
        }
        try (Recorder recorder = new Recorder(folder)) {
            return run(used, recorder, task, forShow);
        }
    }

    private Outcome run(List<SourceFile> used, Recorder recorder, Task task, boolean forShow) throws IOException {
        ProgramJudge judge = new ProgramJudge(name, used, new ArrayList<>());
        Compiled compiled = Compilers.best().compile(used);
        if (!compiled.errors().isEmpty()) {
            return notRun(judge.ofErrors(compiled.errors()), List.of());
        }
        String problem = "The program has no main method.";
        try {
            compiled = task.call().isEmpty()
                    ? compiled
                    : TypedCall.compiledWith(used, compiled, task.call().get());
        } catch (IllegalArgumentException badCall) {
            problem = String.valueOf(badCall.getMessage());
            judge.assumptions().add(problem + " Its own main is run instead.");
        }
        Instrumented program = Instrumented.of(compiled, used.get(0));
        // One call cannot fit a whole class, but whoever opens one program means it.
        if (program.starts().isEmpty() || (forShow && !judge.assumptions().isEmpty())) {
            judge.assumptions().clear();
            return notRun(judge.ofNoMain(program, problem), program.variables());
        }
        if (!program.refusals().isEmpty() && !task.trusted()) {
            return notRun(judge.ofRefusals(program), program.variables());
        }
        Start start = program.starts().get(0);
        if (start.isMain() && program.starts().size() > 1) {
            judge.assumptions().add("Of several main methods, the one in " + start.className() + " is run.");
        }

        Optional<String> input = task.input()
                .or(() -> stdin)
                .or(() ->
                        task.given().disks().stream().mapToObj(String::valueOf).findFirst());
        Runner runner = typed -> recorder.record(program, typed, task.arguments(), task.limit());
        Outcome outcome = record(runner, judge, task, input.orElse(""), forShow);
        return !forShow && input.isEmpty() && waitsAtItsStart(outcome) ? withCounts(runner, judge, task) : outcome;
    }

    /** The smallest count that fails, or else the largest that is solved. A count that the program turns down is no failure. */
    private static Outcome withCounts(Runner runner, ProgramJudge judge, Task task) throws IOException {
        List<String> withoutMoves = new ArrayList<>();
        Optional<Outcome> solved = Optional.empty();
        for (int disks = 1; ; disks++) {
            List<String> assumptions = new ArrayList<>(judge.assumptions());
            assumptions.add("The program asks for input and was given none, so it was tried with 1 to "
                    + MOST_DISKS_TRIED + " disks. This is the run with " + disks + "."
                    + (withoutMoves.isEmpty() ? "" : " With " + String.join(", ", withoutMoves) + " it made no move."));
            Outcome outcome = record(
                    runner,
                    new ProgramJudge(judge.name(), judge.sources(), assumptions),
                    task,
                    String.valueOf(disks),
                    false);
            Verdict verdict = outcome.report().verdict();
            if (verdict.isSolved()) {
                solved = Optional.of(outcome);
            } else if (verdict == Verdict.UNREADABLE || waitsAtItsStart(outcome)) {
                withoutMoves.add(String.valueOf(disks));
            } else {
                return outcome;
            }
            if (disks == MOST_DISKS_TRIED) {
                return solved.orElse(outcome);
            }
        }
    }

    private static Outcome record(Runner runner, ProgramJudge judge, Task task, String input, boolean forShow)
            throws IOException {
        ProgramRun ran = new ProgramRun(runner.with(input), judge.sources(), task.given(), input, forShow);
        return new Outcome(ran.run, judge.of(ran, task, input));
    }

    private static boolean waitsAtItsStart(Outcome outcome) {
        return outcome.report().verdict() == Verdict.NEEDS_INPUT
                && outcome.run().trace().steps().signum() == 0;
    }

    private static Outcome notRun(Report report, List<Variable> variables) {
        Place place = new Place(
                report.program().flatMap(Report.Findings::suspectFile).orElseThrow(),
                report.suspectLine().orElse(0));
        return new Outcome(new Run(Recording.standingAt(place, variables), Optional.empty()), report);
    }
}
