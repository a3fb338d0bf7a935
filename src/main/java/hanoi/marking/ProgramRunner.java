package hanoi.marking;

import hanoi.recorder.Recorder;
import hanoi.recorder.Recording;
import hanoi.recorder.instrument.EntryPoint;
import hanoi.recorder.instrument.InstrumentedProgram;
import hanoi.recorder.instrument.TypedCall;
import hanoi.source.CompileResult;
import hanoi.text.UserError;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Runs a program that compiles: once to show it, or as often as it takes to mark it. */
final class ProgramRunner {
    private static final int MAX_DISKS_TRIED = 5;

    private final ProgramJudge judge;
    private final Recorder recorder;
    private final RunOptions task;
    private final InstrumentedProgram program;
    /** Why the task's call does not fit this program. */
    private Optional<String> badCall = Optional.empty();

    ProgramRunner(ProgramJudge judge, CompileResult compiled, Recorder recorder, RunOptions task) {
        this.judge = judge;
        this.recorder = recorder;
        this.task = task;
        CompileResult started = compiled;
        try {
            started = task.call()
                    .map(call -> TypedCall.compiledWith(judge.sources(), compiled, call))
                    .orElse(compiled);
        } catch (UserError e) {
            badCall = Optional.of(e.getMessage());
        }
        program = InstrumentedProgram.of(started, judge.sources().get(0));
    }

    /** Whoever opens one program means the call that they gave, and is there to type its input. */
    Outcome toShow(Optional<String> input) throws IOException {
        Optional<Report> obstacle =
                badCall.map(problem -> judge.ofNoMain(program, problem)).or(this::obstacle);
        return obstacle.isPresent()
                ? Outcome.notRun(obstacle.get(), program.variables())
                : record(judgeOfItsStart(), input.orElse(""), true);
    }

    /** One call cannot fit a whole class, so a program that it does not fit runs its own main. */
    Outcome toMark(Optional<String> input) throws IOException {
        Optional<Report> obstacle = obstacle();
        if (obstacle.isPresent()) {
            return Outcome.notRun(obstacle.get(), program.variables());
        }
        Outcome outcome = record(judgeOfItsStart(), input.orElse(""), false);
        return input.isEmpty() && outcome.waitsAtItsStart() ? withCounts() : outcome;
    }

    private Optional<Report> obstacle() {
        if (program.entryPoints().isEmpty()) {
            return Optional.of(judge.ofNoMain(program, badCall.orElse("The program has no main method.")));
        }
        return program.forbiddenUses().isEmpty() || task.trusted()
                ? Optional.empty()
                : Optional.of(judge.ofRefusals(program));
    }

    private ProgramJudge judgeOfItsStart() {
        ProgramJudge told = badCall.map(problem -> judge.assuming(problem + " Its own main is run instead."))
                .orElse(judge);
        EntryPoint start = program.entryPoints().get(0);
        return start.isMain() && program.entryPoints().size() > 1
                ? told.assuming("Of several main methods, the one in "
                        + start.className().replace('$', '.') + " is run.")
                : told;
    }

    /** The smallest count that fails, or else the largest that is solved. A count that the program turns down is no failure. */
    private Outcome withCounts() throws IOException {
        List<String> withoutMoves = new ArrayList<>();
        Optional<Outcome> solved = Optional.empty();
        for (int disks = 1; ; disks++) {
            String tried = "The program asks for input and was given none, so it was tried with 1 to "
                    + MAX_DISKS_TRIED
                    + " disks. This is the run with " + disks + "."
                    + (withoutMoves.isEmpty() ? "" : " With " + String.join(", ", withoutMoves) + " it made no move.");
            Outcome outcome = record(judgeOfItsStart().assuming(tried), String.valueOf(disks), false);
            Verdict verdict = outcome.report().verdict();
            if (verdict.isSolved()) {
                solved = Optional.of(outcome);
            } else if (verdict == Verdict.UNREADABLE || outcome.waitsAtItsStart()) {
                withoutMoves.add(String.valueOf(disks));
            } else {
                return outcome;
            }
            if (disks == MAX_DISKS_TRIED) {
                return solved.orElse(outcome);
            }
        }
    }

    private Outcome record(ProgramJudge itsJudge, String input, boolean withBadges) throws IOException {
        Recording recording = recorder.record(program, input, task.arguments(), task.timeLimit());
        ProgramRun ran = new ProgramRun(recording, judge.sources(), task.constraints(), input, withBadges);
        return new Outcome(ran.run, itsJudge.of(ran, task, input));
    }
}
