package hanoi.marking;

import static java.util.stream.Collectors.joining;

import hanoi.marking.diagnosis.BaseCaseHints;
import hanoi.marking.diagnosis.Diagnosis;
import hanoi.marking.diagnosis.EarlyStopHint;
import hanoi.marking.diagnosis.SolverAnalysis;
import hanoi.recorder.Ending;
import hanoi.recorder.Recording;
import hanoi.recorder.instrument.InstrumentedProgram;
import hanoi.recorder.instrument.RecursiveMethod;
import hanoi.source.JavaSource;
import hanoi.source.SourceLine;
import hanoi.source.SourceProblem;
import hanoi.table.Wording;
import hanoi.text.Numbers;
import hanoi.trace.Event;
import hanoi.trace.SourceFile;
import hanoi.trace.Trace;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** Words what became of a program. */
record ProgramJudge(String name, List<SourceFile> sources, List<String> assumptions) {
    private static final int MAX_QUOTED = 3;

    ProgramJudge assuming(String more) {
        return new ProgramJudge(
                name,
                sources,
                Stream.concat(assumptions.stream(), Stream.of(more)).toList());
    }

    Report ofErrors(List<SourceProblem> errors) {
        String listed = errors.stream()
                .limit(MAX_QUOTED)
                .map(error -> " At " + where(error.line()) + ": " + error.text().replaceFirst("\\.$", "") + ".")
                .collect(joining());
        String more = errors.size() > MAX_QUOTED ? " And " + (errors.size() - MAX_QUOTED) + " more." : "";
        boolean compact = Runtime.version().feature() < 25
                && sources.stream().anyMatch(source -> new JavaSource(source).isCompact());
        return notRun(
                Verdict.COMPILE_ERROR,
                "The program does not compile."
                        + (compact
                                ? " Methods outside a class, and the class IO, need Java 25, but this is Java "
                                        + Runtime.version().feature() + "."
                                : "")
                        + listed + more,
                errors.get(0).line(),
                false,
                Optional.empty());
    }

    Report ofRefusals(InstrumentedProgram program) {
        String uses = program.forbiddenUses().stream()
                .limit(MAX_QUOTED)
                .map(use -> use.text() + " at " + where(use.line()))
                .collect(joining(", "));
        return notRun(
                Verdict.REFUSED,
                "The program was not run, because it uses " + uses
                        + ". Files, the network, processes, windows, reflection and native code are refused unless you trust it (--trust).",
                program.forbiddenUses().get(0).line(),
                !program.methods().isEmpty(),
                Optional.empty());
    }

    Report ofNoMain(InstrumentedProgram program, String problem) {
        Optional<RecursiveMethod> method = program.methods().stream()
                .max(Comparator.comparingInt(its -> its.types().size()));
        Optional<String> call = method.map(SampleCall::of);
        String advice = call.map(text -> " Give a call to start it with (--call), such as " + text + ".")
                .orElse("");
        return notRun(
                Verdict.UNREADABLE,
                problem + advice,
                method.map(its -> new SourceLine(its.method().file(), its.headerLine()))
                        .orElse(new SourceLine(sources.get(0), 0)),
                method.isPresent(),
                Optional.of(call.orElse("")));
    }

    Report of(ProgramRun ran, RunOptions task, String input) {
        Recording recording = ran.recording;
        Ending ending = recording.ending();
        Report ofMoves = ran.moves
                .map(moves -> MoveListJudge.report(
                        name,
                        moves.list(),
                        new MoveListJudge.Origin(
                                move -> "printed" + printerOf(recording, move.line() - 1),
                                move -> moves.text().quote(move.line()))))
                .orElseGet(() -> Report.unreadable(name, withoutMoves(ran)));
        Verdict verdict = Endings.verdictOf(ending.reason()).orElse(ofMoves.verdict());
        Optional<Diagnosis> diagnosis = verdict.isSolved() ? Optional.empty() : causeOf(ran);
        boolean brokeOff =
                !ending.reason().isNormal() || (recording.unfinishedCall() > 0 && verdict == Verdict.UNFINISHED);
        Optional<SourceLine> suspect =
                diagnosis.map(Diagnosis::line).or(() -> ending.line().filter(place -> brokeOff));
        String story = !brokeOff
                ? ""
                : Endings.story(
                        ending,
                        ending.line().map(place -> " at " + where(place)).orElse(""),
                        task.timeLimit(),
                        !input.isEmpty());
        Report.Findings findings = new Report.Findings(
                true,
                recording.calls() > 0,
                OptionalInt.of(recording.calls()),
                ofMoves.verdict(),
                diagnosis,
                sources,
                suspect.map(SourceLine::file),
                stackOf(ran, verdict),
                input,
                Optional.empty());
        return ofMoves.ofProgram(
                verdict,
                story.isEmpty() ? ofMoves.seen() : story + afterMoves(ofMoves),
                suspect,
                Stream.concat(assumptions.stream(), ran.assumptions.stream()).toList(),
                findings);
    }

    private static String withoutMoves(ProgramRun ran) {
        int calls = ran.recording.calls();
        if (calls == 0) {
            return ran.whyNoMoves;
        }
        String traced = "Its " + Numbers.plural(calls, "call") + (calls == 1 ? " is" : " are") + " traced";
        return ran.speaksOfHanoi
                ? ran.whyNoMoves + " " + traced + " all the same."
                : traced + ". It prints no moves of a tower, so there are no pegs.";
    }

    private static Optional<Diagnosis> causeOf(ProgramRun ran) {
        if (ran.recording.callThatOverflowed() > 0) {
            return BaseCaseHints.diagnose(ran.recording);
        }
        if (ran.moves.isEmpty()) {
            return ran.speaksOfHanoi ? EarlyStopHint.diagnose(ran.recording) : Optional.empty();
        }
        return ran.moves.get().solved() ? Optional.empty() : ran.review.flatMap(SolverAnalysis::diagnose);
    }

    private static String afterMoves(Report ofMoves) {
        return switch (ofMoves.verdict()) {
            case UNREADABLE -> "";
            case UNFINISHED -> " By then it had made " + Numbers.plural(ofMoves.moves(), "legal move") + ".";
            default -> " Before that: " + ofMoves.seen();
        };
    }

    private static List<String> stackOf(ProgramRun ran, Verdict verdict) {
        Trace trace = ran.run.trace();
        return verdict.isSolved() || trace.calls().signum() == 0
                ? List.of()
                : Optional.of(trace.stepAt(ran.run.stepOfRefusal().orElse(trace.steps())))
                        .filter(step -> step.depth() > 0 && step.event() != Event.RETURN)
                        .map(Wording::stack)
                        .orElse(List.of());
    }

    private String printerOf(Recording recording, int piece) {
        return (recording.callOfPiece(piece) == 0 ? "" : " by call " + recording.callOfPiece(piece)) + " at "
                + where(recording.lineOfPiece(piece));
    }

    private String where(SourceLine place) {
        return place.describe(sources);
    }

    private Report notRun(
            Verdict verdict, String message, SourceLine place, boolean recursive, Optional<String> callToTry) {
        return Report.unreadable(name, message)
                .ofProgram(
                        verdict,
                        message,
                        Optional.of(place),
                        assumptions,
                        new Report.Findings(
                                verdict != Verdict.COMPILE_ERROR,
                                recursive,
                                OptionalInt.empty(),
                                Verdict.UNREADABLE,
                                Optional.empty(),
                                sources,
                                Optional.of(place.file()),
                                List.of(),
                                "",
                                callToTry));
    }
}
