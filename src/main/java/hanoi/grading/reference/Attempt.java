package hanoi.grading.reference;

import hanoi.grading.CaseResult;
import hanoi.grading.Findings;
import hanoi.grading.Grade;
import hanoi.grading.Report;
import hanoi.grading.RunFacts;
import hanoi.hints.BaseCaseHints;
import hanoi.hints.Diagnosis;
import hanoi.hints.DroppedResultHint;
import hanoi.recorder.Recording;
import hanoi.source.SourceLine;
import hanoi.source.call.Signature;
import hanoi.source.mend.SourceFix;
import hanoi.subject.CaseRun;
import hanoi.subject.Cases;
import hanoi.subject.ProgramRunner;
import hanoi.subject.RunOutcome;
import hanoi.subject.Status;
import hanoi.text.Assumption;
import hanoi.text.Message;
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

    private record Failure(Case failed, CaseRun run, Optional<Difference> difference) {
        boolean brokeOff() {
            return run.outcome().status() != Status.FINISHED;
        }
    }

    private record Verdict(
            Grade grade, Status status, Message summary, Optional<SourceLine> suspect, Optional<Diagnosis> diagnosis) {
        static Verdict withoutHint(Grade grade, Status status, String summary) {
            return new Verdict(grade, status, Message.of(summary), Optional.empty(), Optional.empty());
        }
    }

    private final Model model;
    private final Cases cases;
    private final ProgramRunner runner;
    private final Optional<Signature> method;
    private final List<CaseResult> results = new ArrayList<>();
    private @Nullable Failure worst;
    private boolean recurses;
    private int calls;
    private Optional<String> growth = Optional.empty();
    private Optional<String> doubt = Optional.empty();

    Attempt(Model model, ProgramRunner runner) {
        this.model = model;
        cases = model.toCompile();
        this.runner = runner;
        method = runner.methodOfCases().or(model.spec()::method);
    }

    /** {@code withLines} compiles the same program again, for the working of a wrong call. */
    Report report(String name, IOSupplier<ProgramRunner> withLines) throws IOException {
        Optional<RunOutcome> obstacle = runner.obstacleToCases();
        doubt = obstacle.flatMap(RunOutcome::doubt);
        boolean isOver = obstacle.isPresent();
        for (Case each : model.cases()) {
            if (isOver) {
                results.add(resultOf(each, each.expectedText(), CaseResult.NOT_RUN, false));
            } else {
                isOver = run(each) == Status.ENDLESS;
            }
        }
        return reportOf(name, obstacle.isPresent() ? notRun(obstacle.get()) : verdict(withLines));
    }

    private static Verdict notRun(RunOutcome obstacle) {
        return new Verdict(
                Grade.UNREADABLE, obstacle.status(), obstacle.explanation(), obstacle.line(), Optional.empty());
    }

    private Verdict verdict(IOSupplier<ProgramRunner> withLines) throws IOException {
        Failure failure = worst;
        if (failure == null) {
            return allCasesRight();
        }
        Status status = failure.run().outcome().status();
        String count =
                " It passes " + results.stream().filter(CaseResult::passed).count() + " of "
                        + Numbers.plural(results.size(), "case") + ".";
        if (failure.failed().input().hidden()) {
            String summary = failure.brokeOff() ? "It breaks off in a hidden case." : "It fails a hidden case.";
            return Verdict.withoutHint(Grade.WRONG, status, summary + count);
        }
        Optional<Diagnosis> diagnosis = diagnose(failure, withLines);
        Optional<SourceLine> suspect = diagnosis.map(Diagnosis::line);
        if (suspect.isEmpty() && failure.brokeOff()) {
            suspect = failure.run().outcome().line();
        }
        return new Verdict(Grade.WRONG, status, inWords(failure).then(count), suspect, diagnosis);
    }

    private Verdict allCasesRight() {
        String right = results.size() == 1 ? "The one case is right" : "All " + results.size() + " cases are right";
        if (model.isRecursive() && !recurses) {
            String summary = right + ", but no method calls itself in any of them. The task is to use recursion.";
            return Verdict.withoutHint(Grade.NOT_RECURSIVE, Status.FINISHED, summary);
        }
        return Verdict.withoutHint(Grade.CORRECT, Status.FINISHED, right + ".");
    }

    private Message inWords(Failure failure) {
        CaseInput input = failure.failed().input();
        if (failure.brokeOff()) {
            return Message.of("In " + input.writtenFor(method) + ": ")
                    .then(failure.run().outcome().explanation());
        }
        return Message.of(input.asSubject(method) + " "
                + failure.difference().orElseThrow().inWords() + ".");
    }

    private Status run(Case each) throws IOException {
        CaseRun run = each.input().runOn(runner, cases);
        Status status = run.outcome().status();
        doubt = doubt.or(run.outcome()::doubt);
        if (status == Status.FINISHED
                && !run.values().isEmpty()
                && !run.values().keySet().containsAll(each.expected().keySet())) {
            throw new UserError("The task is judged by a static field that this program does not have.");
        }
        Optional<Difference> difference = status == Status.FINISHED ? each.differenceIn(run, method) : Optional.empty();
        boolean passed = status == Status.FINISHED && difference.isEmpty();
        if (difference.isPresent() && run.lacksOutput()) {
            doubt = Optional.of("It printed more than Hanoi keeps, so it may be right.");
        }
        Difference shown = difference.orElseGet(() -> each.first(run, method));
        results.add(
                resultOf(each, shown.expected(), status == Status.FINISHED ? shown.got() : Words.of(status), passed));
        Failure failure = new Failure(each, run, difference);
        if (!passed && (worst == null || rankOf(failure) < rankOf(worst))) {
            worst = failure;
        }
        long made = run.recording().allCalls();
        recurses |= run.recurses();
        calls = (int) Math.min(Integer.MAX_VALUE, calls + made);
        if (status == Status.FINISHED
                && !each.input().hidden()
                && made >= MIN_CALLS_OF_CONCERN
                && made > FAR_MORE_CALLS * Math.max(1L, each.calls())) {
            growth = Optional.of("Its calls grow far faster than they need to: "
                    + each.input().writtenFor(method) + " makes " + Numbers.plural(made, "call") + ", where "
                    + Math.max(1, each.calls()) + " would do.");
        }
        return status;
    }

    /** The failure with the lowest rank is reported: a crash or a hang first, and a visible case before a hidden one. */
    private static int rankOf(Failure failure) {
        return (failure.brokeOff() ? 0 : 2) + (failure.failed().input().hidden() ? 1 : 0);
    }

    private CaseResult resultOf(Case each, String expected, String got, boolean passed) {
        String call = each.input().writtenFor(method);
        return new CaseResult(
                call,
                expected,
                got,
                passed,
                each.input().hidden(),
                options -> each.input().isCall()
                        ? options.withCall(call)
                        : options.withCall("").withInput(each.input().text()));
    }

    private Optional<Diagnosis> diagnose(Failure failure, IOSupplier<ProgramRunner> withLines) throws IOException {
        Recording recording = failure.run().recording();
        if (failure.brokeOff() || recording.calls() == 0) {
            return BaseCaseHints.diagnose(recording);
        }
        Optional<Diagnosis> dropped =
                DroppedResultHint.diagnose(recording, failure.run().trace());
        if (dropped.isPresent()
                || model.results().isEmpty()
                || !failure.failed().input().isCall()) {
            return dropped;
        }
        return WrongCall.diagnose(failure.failed().input().runOn(withLines.get(), cases), method.orElseThrow(), model);
    }

    private Report reportOf(String name, Verdict verdict) {
        List<Assumption> assumptions = new ArrayList<>(runner.compiled().repairs());
        String wanted = model.spec().method().map(Signature::name).orElse("");
        runner.methodOfCases()
                .filter(found -> !found.name().equals(wanted))
                .ifPresent(found -> assumptions.add(new OtherName(wanted, found.name())));
        List<String> concerns = new ArrayList<>(
                verdict.status() == Status.COMPILE_ERROR
                        ? List.of()
                        : SourceFix.concernsAbout(runner.compiled().repairs()));
        growth.ifPresent(concerns::add);
        boolean hasRun = runner.obstacleToCases().isEmpty();
        Report.Program program = new Report.Program(
                RunFacts.ofCases(verdict.status(), recurses, hasRun ? OptionalInt.of(calls) : OptionalInt.empty()),
                runner.compiled().sources(),
                new Findings(concerns, List.of(), verdict.suspect(), verdict.diagnosis()),
                model.isRecursive() ? Set.of() : Set.of(Report.Trait.RECURSION_NOT_ASKED));
        return Report.of(name, verdict.grade(), verdict.summary(), assumptions)
                .with(program)
                .withCases(results)
                .withDoubt(doubt.map(Message::of));
    }
}
