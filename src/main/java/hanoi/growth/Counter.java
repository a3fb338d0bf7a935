package hanoi.growth;

import hanoi.recorder.child.protocol.CaseMode;
import hanoi.recorder.child.protocol.CaseReply;
import hanoi.recorder.child.protocol.CaseRequest;
import hanoi.recorder.child.protocol.CaseTarget;
import hanoi.recorder.child.protocol.Effort;
import hanoi.recorder.child.protocol.StopReason;
import hanoi.source.Lexemes;
import hanoi.source.call.Cases;
import hanoi.source.call.MethodFinder;
import hanoi.source.call.Signature;
import hanoi.subject.CaseOutcome;
import hanoi.subject.CaseProgram;
import hanoi.subject.CaseRun;
import hanoi.subject.ProgramFiles;
import hanoi.subject.RunOptions;
import hanoi.subject.RunOutcome;
import hanoi.subject.WarmJvm;
import hanoi.text.Numbers;
import hanoi.text.UserError;
import hanoi.trace.SourceFile;
import hanoi.values.Quoting;
import hanoi.values.ValueText;
import hanoi.values.ValueTree;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Runs a method with counters alone, for one n after another. An interrupt stops it. */
public final class Counter {
    private static final Pattern THREADS =
            Pattern.compile("new\\s+Thread|extends\\s+Thread|parallel|ForkJoin|Executor|RecursiveTask|RecursiveAction");
    private static final int MAX_RESULT_LENGTH = 60;

    private final ProgramFiles files;
    private final SizedCall call;
    private final RunOptions options;

    /** Throws a {@link UserError} if the call does not fit. */
    public Counter(List<SourceFile> sources, String call, RunOptions options) {
        files = ProgramFiles.of(sources);
        this.call = new SizedCall(call, sources);
        this.options = options;
        if (sources.stream()
                .anyMatch(source ->
                        THREADS.matcher(Lexemes.blanked(source.text())).find())) {
            throw new UserError("The program uses threads, so its counts would not be exact.");
        }
    }

    public SizedCall call() {
        return call;
    }

    /**
     * Gives each count as it comes, while {@code goesOn} wants more. A small n may lie outside the task, so one that fails is
     * left out. Returns a sentence on the sizes that failed, or empty.
     */
    public String count(Sizes sizes, Predicate<Count> goesOn) throws IOException {
        List<Integer> failed = new ArrayList<>();
        String why = "";
        boolean hasCounted = false;
        try (WarmJvm jvm = new WarmJvm(options)) {
            jvm.start();
            CaseProgram program = compile(sizes);
            CaseTarget target = program.metered().target(0, call.method.getNameAsString(), "", List.of());
            CaseRequest.Limits limits =
                    new CaseRequest.Limits(options.timeLimit().toMillis(), Long.MAX_VALUE, StopReason.MAX_DEPTH);
            for (int i = 0; i < sizes.all().size(); i++) {
                int n = sizes.all().get(i);
                CaseRequest request = new CaseRequest(
                        target, i, new CaseRequest.Input("", List.of()), CaseMode.PLAIN, limits, List.of());
                CaseRun run = jvm.run(program, List.of(request), options).get(0);
                if (run.returned().isEmpty()) {
                    why = failed.isEmpty() || run.outcome() instanceof CaseOutcome.Stopped
                            ? explanationOf(run, n)
                            : why;
                    failed.add(n);
                    if (run.outcome() instanceof CaseOutcome.Stopped
                            && (hasCounted || !run.stoppedAt(StopReason.STACK_OVERFLOW))) {
                        return why + (i + 1 < sizes.all().size() ? " The counting ends there." : "");
                    }
                } else {
                    hasCounted = true;
                    if (!goesOn.test(countOf(run, n))) {
                        break;
                    }
                }
            }
        }
        return failed.size() > 1 ? why + " " + failed.size() + " values of n are left out." : why;
    }

    private CaseProgram compile(Sizes sizes) {
        String owner = MethodFinder.ownerOf(call.method).getNameAsString();
        Cases cases = new Cases(
                Signature.of(call.method),
                owner,
                sizes.all().stream().map(call::at).toList(),
                options.helpers());
        CaseProgram program = CaseProgram.toCount(files, cases);
        Optional<RunOutcome> refusal = program.refusal(options.trusted());
        if (refusal.isPresent()) {
            throw new UserError(refusal.get().explanation());
        }
        if (program.methodOf(0).isEmpty()) {
            throw new UserError(program.problemWith(0)
                    .orElse("The call does not fit the method.")
                    .replace("The cases cannot call", "That call does not fit")
                    .replace("The cases do not fit", "That call does not fit"));
        }
        return program;
    }

    private String explanationOf(CaseRun run, int n) {
        String start = "With n = " + n;
        if (run.stoppedAt(StopReason.OUT_OF_TIME)) {
            return start + " it did not finish in "
                    + Numbers.plural(options.timeLimit().toSeconds(), "second") + ".";
        }
        return start + ": " + run.breakOff().orElseThrow().explanation().text();
    }

    private static Count countOf(CaseRun run, int n) {
        ValueTree result = run.returned().orElseThrow().after().get(CaseReply.RESULT);
        Effort effort = run.effort();
        return new Count(
                n,
                BigInteger.valueOf(effort.calls()),
                effort.deepest(),
                BigInteger.valueOf(effort.lines()),
                result == null ? "" : ValueText.shortened(result.text(Quoting.JAVA), MAX_RESULT_LENGTH));
    }
}
