package hanoi.grading.reference;

import hanoi.grading.CaseResult;
import hanoi.grading.Grade;
import hanoi.grading.Report;
import hanoi.hints.BaseCaseHints;
import hanoi.hints.Diagnosis;
import hanoi.hints.DroppedResultHint;
import hanoi.recorder.Recording;
import hanoi.recorder.launch.Recorder;
import hanoi.source.SourceLine;
import hanoi.source.call.Signature;
import hanoi.source.mend.SourceFix;
import hanoi.subject.CaseRunner;
import hanoi.subject.RunOutcome;
import hanoi.subject.Status;
import hanoi.text.Assumption;
import hanoi.text.Numbers;
import hanoi.text.UserError;
import hanoi.text.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** One student's program, run on every case. */
final class Attempt {
    record OtherName(String wanted, String found) implements Assumption {
        @Override
        public String sentence() {
            return "It has no method named " + wanted + ", so " + found + " is marked, which has the same types.";
        }
    }

    private static final int FAR_MORE_CALLS = 10;
    private static final int MIN_CALLS_OF_CONCERN = 100;

    private record Failure(Case failed, CaseRunner.CaseRun run, Optional<Case.Difference> difference) {
        boolean brokeOff() {
            return run.outcome().status() != Status.FINISHED;
        }
    }

    private final Model model;
    private final CaseRunner runner;
    private final Optional<Signature> method;
    private final List<CaseResult> results = new ArrayList<>();
    private @Nullable Failure worst;
    private boolean recurses;
    private int calls;
    private Optional<String> growth = Optional.empty();
    private Optional<String> doubt = Optional.empty();

    Attempt(Model model, CaseRunner runner) {
        this.model = model;
        this.runner = runner;
        method = runner.method().or(model.file()::method);
    }

    /** {@code withLines} compiles the same program again, for the working of a wrong call. */
    Report report(String name, Recorder recorder, IOSupplier<CaseRunner> withLines) throws IOException {
        Optional<RunOutcome> obstacle = runner.obstacle();
        doubt = obstacle.flatMap(RunOutcome::doubt);
        boolean isOver = obstacle.isPresent();
        for (Case each : model.cases()) {
            if (isOver) {
                results.add(resultOf(each, expectedIn(each), CaseResult.NOT_RUN, false));
            } else {
                isOver = run(each, recorder) == Status.ENDLESS;
            }
        }
        if (obstacle.isPresent()) {
            return reportOf(
                    name,
                    Grade.UNREADABLE,
                    obstacle.get().status(),
                    obstacle.get().explanation(),
                    obstacle.get().line(),
                    Optional.empty());
        }
        if (worst == null) {
            boolean lacksRecursion = model.isRecursive() && !recurses;
            String right = results.size() == 1 ? "The one case is right" : "All " + results.size() + " cases are right";
            return reportOf(
                    name,
                    lacksRecursion ? Grade.NOT_RECURSIVE : Grade.CORRECT,
                    Status.FINISHED,
                    right
                            + (lacksRecursion
                                    ? ", but no method calls itself in any of them. The task is to use recursion."
                                    : "."),
                    Optional.empty(),
                    Optional.empty());
        }
        Failure failure = worst;
        Status status = failure.run().outcome().status();
        String count =
                " It passes " + results.stream().filter(CaseResult::passed).count() + " of "
                        + Numbers.plural(results.size(), "case") + ".";
        if (failure.failed().hidden()) {
            return reportOf(
                    name,
                    Grade.WRONG,
                    status,
                    (failure.brokeOff() ? "It breaks off in a hidden case." : "It fails a hidden case.") + count,
                    Optional.empty(),
                    Optional.empty());
        }
        String written = failure.failed().writtenFor(method);
        String summary = failure.brokeOff()
                ? "In " + written + ": " + failure.run().outcome().explanation()
                : (failure.failed().isCall()
                                ? written
                                : "T" + written.substring(1)
                                        + (failure.failed().text().isEmpty() ? "" : ","))
                        + " " + Case.inWords(failure.difference().orElseThrow()) + ".";
        Optional<Diagnosis> diagnosis = diagnose(failure, recorder, withLines);
        return reportOf(
                name,
                Grade.WRONG,
                status,
                summary + count,
                diagnosis
                        .map(Diagnosis::line)
                        .or(() -> failure.run().outcome().line().filter(any -> failure.brokeOff())),
                diagnosis);
    }

    private Status run(Case each, Recorder recorder) throws IOException {
        CaseRunner.CaseRun run = runOn(runner, each, recorder);
        Status status = run.outcome().status();
        doubt = doubt.or(run.outcome()::doubt);
        if (status == Status.FINISHED
                && !run.values().isEmpty()
                && !run.values().keySet().containsAll(each.expected().keySet())) {
            throw new UserError("The task is judged by a static field that this program does not have.");
        }
        Optional<Case.Difference> difference =
                status == Status.FINISHED ? each.differenceIn(run, method) : Optional.empty();
        boolean passed = status == Status.FINISHED && difference.isEmpty();
        if (difference.isPresent() && run.lacksOutput()) {
            doubt = Optional.of("It printed more than Hanoi keeps, so it may be right.");
        }
        Case.Difference shown = difference.orElseGet(() -> each.first(run, method));
        results.add(
                resultOf(each, shown.expected(), status == Status.FINISHED ? shown.got() : Words.of(status), passed));
        Failure failure = new Failure(each, run, difference);
        if (!passed && (worst == null || rankOf(failure) < rankOf(worst))) {
            worst = failure;
        }
        long made = run.recording().allCalls();
        recurses |= Model.recurses(run.recording());
        calls = (int) Math.min(Integer.MAX_VALUE, calls + made);
        if (status == Status.FINISHED
                && !each.hidden()
                && made >= MIN_CALLS_OF_CONCERN
                && made > FAR_MORE_CALLS * Math.max(1L, each.calls())) {
            growth = Optional.of("Its calls grow far faster than they need to: " + each.writtenFor(method) + " makes "
                    + Numbers.plural(made, "call") + ", where " + Math.max(1, each.calls()) + " would do.");
        }
        return status;
    }

    private CaseRunner.CaseRun runOn(CaseRunner program, Case each, Recorder recorder) throws IOException {
        return each.isCall()
                ? program.runCall(model.calls().indexOf(each.text()), recorder)
                : program.runMain(each.text(), recorder);
    }

    /** A break-off comes first, and then a case that may be shown. Among equals the smallest has been met first. */
    private static int rankOf(Failure failure) {
        return (failure.brokeOff() ? 0 : 2) + (failure.failed().hidden() ? 1 : 0);
    }

    private static String expectedIn(Case each) {
        return each.expected().values().stream().findFirst().or(each::output).orElse("");
    }

    private CaseResult resultOf(Case each, String expected, String got, boolean passed) {
        String call = each.writtenFor(method);
        return new CaseResult(
                call,
                expected,
                got,
                passed,
                each.hidden(),
                options -> each.isCall()
                        ? options.withCall(call)
                        : options.withCall("").withInput(each.text()));
    }

    private Optional<Diagnosis> diagnose(Failure failure, Recorder recorder, IOSupplier<CaseRunner> withLines)
            throws IOException {
        Recording recording = failure.run().recording();
        if (failure.brokeOff() || recording.calls() == 0) {
            return BaseCaseHints.diagnose(recording);
        }
        Optional<Diagnosis> dropped =
                DroppedResultHint.diagnose(recording, failure.run().trace());
        if (dropped.isPresent()
                || model.results().isEmpty()
                || !failure.failed().isCall()) {
            return dropped;
        }
        return WrongCall.diagnose(runOn(withLines.get(), failure.failed(), recorder), method.orElseThrow(), model);
    }

    private Report reportOf(
            String name,
            Grade grade,
            Status status,
            String summary,
            Optional<SourceLine> suspect,
            Optional<Diagnosis> diagnosis) {
        List<Assumption> assumptions = new ArrayList<>(runner.compiled().repairs());
        String wanted = model.file().method().map(Signature::name).orElse("");
        runner.method()
                .filter(found -> !found.name().equals(wanted))
                .ifPresent(found -> assumptions.add(new OtherName(wanted, found.name())));
        List<String> concerns = new ArrayList<>(
                status == Status.COMPILE_ERROR
                        ? List.of()
                        : SourceFix.concernsAbout(runner.compiled().repairs()));
        growth.ifPresent(concerns::add);
        boolean hasRun = runner.obstacle().isEmpty();
        Report.Program program = new Report.Program(
                status,
                recurses,
                hasRun ? OptionalInt.of(calls) : OptionalInt.empty(),
                runner.compiled().sources(),
                "",
                List.of(),
                concerns,
                List.of(),
                suspect,
                diagnosis,
                model.isRecursive() ? Set.of() : Set.of(Report.Trait.RECURSION_NOT_ASKED));
        return new Report(name, grade, summary, assumptions, Optional.empty(), Optional.of(program))
                .withCases(results)
                .withDoubt(doubt);
    }
}
