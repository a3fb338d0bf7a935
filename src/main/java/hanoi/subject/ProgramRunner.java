package hanoi.subject;

import hanoi.moves.PuzzleConstraints;
import hanoi.moves.recorded.RecordedRun;
import hanoi.puzzle.Puzzle;
import hanoi.puzzle.Run;
import hanoi.recorder.Recording;
import hanoi.recorder.child.protocol.RunLimits;
import hanoi.recorder.child.protocol.StopReason;
import hanoi.recorder.instrument.EntryPoint;
import hanoi.recorder.instrument.InstrumentedProgram;
import hanoi.recorder.instrument.RecursiveMethod;
import hanoi.recorder.launch.Recorder;
import hanoi.source.call.CallTemplate;
import hanoi.source.compile.Compilation;
import hanoi.source.compile.Compilers;
import hanoi.source.compile.ProgramCompiler;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import hanoi.text.Assumption;
import hanoi.text.UserError;
import hanoi.trace.SourceFile;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Compiles a program once, and runs it as often as it is asked to. Closing it ends the child JVM. */
public final class ProgramRunner implements AutoCloseable {
    record MainInstead(String problemWithCall) implements Assumption {
        @Override
        public String sentence() {
            return problemWithCall + " Its own main is run instead.";
        }
    }

    record ChosenMain(String className) implements Assumption {
        @Override
        public String sentence() {
            return "Of several main methods, the one in " + className.replace('$', '.') + " is run.";
        }
    }

    /** With the default limit, a program has over 3 seconds with its lines. Few need more, unless they are endless. */
    private static final int FIRST_TRY_DIVISOR = 3;

    private static final int MAX_SLOWDOWN = 6;

    private final Submission submission;
    private final RunOptions options;
    private final ProgramFiles files;
    private final Recorder recorder;
    private final boolean withLines;
    private final ProgramCompiler compiler;
    private final Compilation compiled;
    private final InstrumentedProgram program;

    private ProgramRunner(
            Submission submission, RunOptions options, ProgramFiles files, Recorder recorder, boolean withLines) {
        if (!Compilers.areAvailable()) {
            throw new UserError("This Java runtime cannot compile programs: it lacks the module java.compiler.");
        }
        this.withLines = withLines;
        this.submission = submission;
        this.options = options;
        this.files = files;
        this.recorder = recorder;
        compiler = new ProgramCompiler(files.sources(), Compilers.best());
        compiled = compiler.compile(options.call(), withLines);
        program = instrumented(withLines);
    }

    /** For marking, which needs only the calls and the output. */
    public static ProgramRunner compile(Submission submission, RunOptions options, List<SubmittedFile> all)
            throws IOException {
        return LabChoice.compile(submission, options, all, false);
    }

    static ProgramRunner compileAll(
            Submission submission, RunOptions options, List<SubmittedFile> all, boolean withLines) throws IOException {
        ProgramFiles files = ProgramFiles.read(all, options.encoding());

        Recorder recorder = new Recorder(files.folder());
        try {
            return new ProgramRunner(submission, options, files, recorder, withLines);
        } catch (RuntimeException | Error e) {
            recorder.close();
            throw e;
        }
    }

    /** Runs a program for display in the recorder's JVM, which stays open for the next one. */
    static ProgramSubject runToShowIn(Recorder recorder, Submission submission, RunOptions options) throws IOException {
        ProgramFiles files = ProgramFiles.read(submission.files(options.encoding()), options.encoding());
        return new ProgramRunner(submission, options, files, recorder, true).runToShow();
    }

    private InstrumentedProgram instrumented(boolean hasLines) {
        if (!compiled.errors().isEmpty()) {
            return InstrumentedProgram.NONE;
        }
        SourceFile first = compiled.sources().get(0);
        return hasLines
                ? InstrumentedProgram.withLines(compiled.result(), first)
                : InstrumentedProgram.of(compiled.result(), first);
    }

    public List<SubmittedFile> filesUsed() {
        return files.used();
    }

    public RunOptions options() {
        return options;
    }

    /** Whether there is nothing to choose: it is one source, or it can run and has one main. */
    boolean isOneProgram() {
        return files.sources().size() == 1
                || (compiled.errors().isEmpty()
                        && program.forbiddenUses().isEmpty()
                        && program.entryPoints().size() <= 1);
    }

    /** Where its runs start, if they can. */
    public Optional<EntryPoint> entryPoint() {
        return program.entryPoints().stream().findFirst();
    }

    /** From the options, or else from stdin.txt. */
    public Optional<String> givenInput() {
        return options.input().or(files::stdin);
    }

    /** Runs it on the input that it was given, or else on the number of disks. */
    public ProgramSubject run() throws IOException {
        OptionalInt disks = options.constraints().disks();
        String input = givenInput().orElse(disks.isPresent() ? String.valueOf(disks.getAsInt()) : "");
        return run(options.withInput(input), input.strip().matches("\\d{1,2}") ? Integer.parseInt(input.strip()) : 0)
                .with(options);
    }

    /** Runs one program for display. It is not started if the typed call does not fit it. */
    ProgramSubject runToShow() throws IOException {
        if (compiled.errors().isEmpty() && compiled.problemWithCall().isPresent()) {
            return notStarted();
        }
        return run();
    }

    /**
     * Runs it with another input, arguments or task. If the call given for a class does not fit it, its own main runs.
     *
     * @param count the number of disks that the input or the arguments ask for, or 0
     */
    public ProgramSubject run(RunOptions how, int count) throws IOException {
        List<SourceFile> sources = compiled.sources();
        if (!compiled.errors().isEmpty()) {
            return notRun(RunOutcome.ofCompileErrors(compiled.errors(), files));
        }
        if (program.entryPoints().isEmpty()) {
            return notStarted();
        }
        if (!program.forbiddenUses().isEmpty() && !options.trusted()) {
            return notRun(RunOutcome.ofForbidden(program.forbiddenUses(), sources));
        }
        List<Assumption> assumptions = new ArrayList<>(compiled.repairs());
        compiled.problemWithCall().map(MainInstead::new).ifPresent(assumptions::add);
        EntryPoint entry = program.entryPoints().get(0);
        if (entry.method().equals("main") && program.entryPoints().size() > 1) {
            assumptions.add(new ChosenMain(entry.className()));
        }

        return subjectOf(record(how), how, count, assumptions);
    }

    /** Runs a call that may reach a solver: with the task's number of disks and three pegs. Empty if no method takes those. */
    public Optional<ProgramSubject> runSampleCall() throws IOException {
        boolean mayHaveSolver =
                program.methods().stream().anyMatch(method -> method.types().size() >= 3);
        CallTemplate call = mayHaveSolver ? compiler.sampleCall("").orElse(null) : null;
        if (call == null) {
            return Optional.empty();
        }
        List<String> values = new ArrayList<>(
                call.arguments().stream().map(CallTemplate.Argument::text).toList());
        OptionalInt disks = options.constraints().disks();
        if (values.contains("3")) {
            values.set(values.indexOf("3"), String.valueOf(disks.orElse(3)));
        }
        // We name the pegs, so the task's own names mean nothing.
        RunOptions how = options.withCall(call.textWith(values))
                .withConstraints(new PuzzleConstraints(disks, Optional.empty(), Optional.empty()));
        return Optional.of(new ProgramRunner(submission, how, files, recorder, false).run());
    }

    /** Starts a run at one of its recursive methods, whose arguments are given as they are recorded. */
    public ProgramSubject call(RecursiveMethod method, List<String> arguments, RunOptions how) throws IOException {
        return subjectOf(
                recorder.record(program, method.entry(), "", arguments, RunLimits.of(how.timeLimit())),
                how,
                0,
                List.of());
    }

    private ProgramSubject subjectOf(Recording recording, RunOptions how, int count, List<Assumption> assumptions) {
        String input = how.input().orElse("");
        boolean wasRead = !how.arguments().equals(options.arguments())
                || IntStream.range(0, recording.pieces()).anyMatch(recording::isTyped);
        RecordedRun recorded =
                RecordedRun.of(recording, how.constraints(), wasRead && count <= Puzzle.MOST_DISKS ? count : 0);
        RunOutcome outcome = RunOutcome.of(recording.ending(), compiled.sources(), how, input);
        return new ProgramSubject(
                submission,
                how,
                compiled,
                input,
                assumptions,
                outcome,
                Optional.of(recorded),
                recording.calls() > 0,
                recorded.run());
    }

    /** Line probes slow a tight loop down a few times over, so only a run without them may find it to be endless. */
    private Recording record(RunOptions how) throws IOException {
        Duration limit = how.timeLimit();
        String input = how.input().orElse("");
        if (!withLines) {
            return recorder.record(program, input, how.arguments(), limit);
        }
        Optional<Recording> recording = recordUnlessSlowedDown(how);
        return recording.isPresent()
                ? recording.get()
                : recorder.record(program, input, how.arguments(), limit.multipliedBy(MAX_SLOWDOWN));
    }

    /** Empty if it ran out of time only because of its line probes. Two full recordings would not fit in memory together. */
    private Optional<Recording> recordUnlessSlowedDown(RunOptions how) throws IOException {
        long millis = how.timeLimit().toMillis();
        String input = how.input().orElse("");
        EntryPoint start = program.entryPoints().get(0);
        RunLimits firstTry = new RunLimits(millis / FIRST_TRY_DIVISOR, millis - millis / FIRST_TRY_DIVISOR, false);
        Recording first = recorder.record(program, start, input, how.arguments(), firstTry);
        if (first.ending().reason() != StopReason.OUT_OF_TIME
                || first.ending().unrecorded().isPresent()) {
            return Optional.of(first);
        }
        Recording counted =
                recorder.record(instrumented(false), start, input, how.arguments(), new RunLimits(millis, 0, true));
        return counted.ending().reason() == StopReason.OUT_OF_TIME ? Optional.of(first) : Optional.empty();
    }

    private ProgramSubject notStarted() {
        String wanted = options.call()
                .or(() -> compiled.listedCalls().stream().findFirst())
                .orElse("");
        return notRun(RunOutcome.ofNoStart(compiled, program.methods(), compiler.sampleCall(wanted)));
    }

    private ProgramSubject notRun(RunOutcome outcome) {
        Run run = new Run(Recording.emptyTrace(program, outcome.line().orElseThrow()), Optional.empty());
        boolean recursive = !program.methods().isEmpty();
        return new ProgramSubject(
                submission,
                options,
                compiled,
                "",
                List.copyOf(compiled.repairs()),
                outcome,
                Optional.empty(),
                recursive,
                run);
    }

    @Override
    public void close() {
        recorder.close();
    }
}
