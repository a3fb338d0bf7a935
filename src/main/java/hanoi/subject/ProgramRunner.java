package hanoi.subject;

import hanoi.moves.PuzzleConstraints;
import hanoi.moves.recorded.RecordedRun;
import hanoi.puzzle.Puzzle;
import hanoi.puzzle.Run;
import hanoi.recorder.Recording;
import hanoi.recorder.child.protocol.RunLimits;
import hanoi.recorder.child.protocol.StopReason;
import hanoi.recorder.instrument.EntryPoint;
import hanoi.recorder.instrument.RecursiveMethod;
import hanoi.recorder.launch.Recorder;
import hanoi.source.call.CallTemplate;
import hanoi.source.compile.Compilation;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import hanoi.text.Assumption;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Runs a user's program, and records it. It compiles a program once, and runs it as often as it is asked to, each time with
 * freshly loaded classes. Closing it lets go of the child JVM, unless that is a {@link WarmJvm}.
 */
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

    /**
     * The first run, with lines, gets the time limit divided by this: over 3 seconds by default. Few programs need
     * more, unless they are endless.
     */
    private static final int FIRST_TRY_DIVISOR = 3;

    private static final int MAX_SLOWDOWN = 6;

    private final Submission submission;
    private final RunOptions options;
    private final CompiledProgram program;
    private final Recorder recorder;
    private final boolean ownsRecorder;

    private ProgramRunner(
            Submission submission,
            RunOptions options,
            CompiledProgram program,
            Recorder recorder,
            boolean ownsRecorder) {
        this.submission = submission;
        this.options = options;
        this.program = program;
        this.recorder = recorder;
        this.ownsRecorder = ownsRecorder;
    }

    /** For marking, which needs only the calls and the output. Of several labs, it takes the one about Hanoi. */
    public static ProgramRunner compile(Submission submission, RunOptions options, List<SubmittedFile> all)
            throws IOException {
        return LabChoice.compile(submission, options, all, DetailLevel.CALLS);
    }

    /** It holds a JVM until it is closed. A new one starts while the program is being compiled. */
    static ProgramRunner open(Submission submission, RunOptions options, List<SubmittedFile> all, DetailLevel level)
            throws IOException {
        ProgramFiles files = ProgramFiles.read(all, options.encoding());
        Recorder recorder = options.trusted() ? new Recorder(files.folder()) : Recorder.shared();
        try {
            return new ProgramRunner(submission, options, new CompiledProgram(files, options, level), recorder, true);
        } catch (RuntimeException | Error e) {
            recorder.close();
            throw e;
        }
    }

    /** In a JVM that stays open for the next program. */
    static ProgramRunner in(Recorder recorder, Submission submission, RunOptions options, CompiledProgram program) {
        return new ProgramRunner(submission, options, program, recorder, false);
    }

    public List<SubmittedFile> filesUsed() {
        return program.files.used();
    }

    public RunOptions options() {
        return options;
    }

    public Compilation compiled() {
        return program.compilation;
    }

    boolean isOneProgram() {
        return program.isOneProgram();
    }

    /** Where its runs start, if they can. */
    public Optional<EntryPoint> entryPoint() {
        return program.classes.entryPoints().stream().findFirst();
    }

    /** From the options, or else from stdin.txt. */
    public Optional<String> givenInput() {
        return options.input().or(program.files::stdin);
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
        if (program.lacksStart(true)) {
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
        if (program.lacksStart(false)) {
            return notStarted();
        }
        Optional<RunOutcome> refusal = program.refusal(options.trusted());
        if (refusal.isPresent()) {
            return notRun(refusal.get());
        }
        List<Assumption> assumptions = new ArrayList<>(compiled().repairs());
        compiled().problemWithCall().map(MainInstead::new).ifPresent(assumptions::add);
        EntryPoint entry = program.classes.entryPoints().get(0);
        if (entry.method().equals("main") && program.classes.entryPoints().size() > 1) {
            assumptions.add(new ChosenMain(entry.className()));
        }

        Recording recording = record(how);
        if (waitsForAClick(recording)) {
            return notRun(RunOutcome.ofWaitingForAClick(
                    compiled(),
                    program.classes.methods(),
                    program.compiler.sampleCall(
                            program.classes.methods().get(0).method().name())));
        }
        return subjectOf(recording, how, count, assumptions);
    }

    private boolean waitsForAClick(Recording recording) {
        return program.classes.jdkUse().listens()
                && recording.ending().reason() == StopReason.FINISHED
                && recording.allCalls() == 0
                && options.call().isEmpty()
                && !program.classes.methods().isEmpty();
    }

    /** Runs a call that may reach a solver: with the task's number of disks and three pegs. Empty if no method takes those. */
    public Optional<ProgramSubject> runSampleCall() throws IOException {
        boolean mayHaveSolver = program.classes.methods().stream()
                .anyMatch(method -> method.types().size() >= 3);
        CallTemplate call = mayHaveSolver ? program.compiler.sampleCall("").orElse(null) : null;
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
        return Optional.of(in(recorder, submission, how, new CompiledProgram(program.files, how, DetailLevel.CALLS))
                .run());
    }

    /** Starts a run at one of its recursive methods, whose arguments are given as they are recorded. */
    public ProgramSubject call(RecursiveMethod method, List<String> arguments, RunOptions how) throws IOException {
        return subjectOf(
                recorder.record(program.classes, method.entry(), "", arguments, RunLimits.of(how.timeLimit())),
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
        RunOutcome outcome = RunOutcome.of(recording.ending(), compiled().sources(), how, input);
        return new ProgramSubject(
                submission,
                how,
                compiled(),
                input,
                assumptions,
                outcome,
                Optional.of(recorded),
                recording.calls() > 0,
                recorded.run());
    }

    /** Line probes slow a tight loop down a few times over, so only a run without them may find it to be endless. */
    private Recording record(RunOptions how) throws IOException {
        if (program.level != DetailLevel.LINES) {
            return record(how, program.level, how.timeLimit().toMillis(), 0);
        }
        Optional<Recording> recording = recordUnlessSlowedDown(how);
        return recording.isPresent()
                ? recording.get()
                : record(how, DetailLevel.LINES, how.timeLimit().toMillis() * MAX_SLOWDOWN, 0);
    }

    /** See {@link RunLimits} for the two times. */
    private Recording record(RunOptions how, DetailLevel level, long millis, long extraMillis) throws IOException {
        RunLimits limits = new RunLimits(millis, extraMillis, level == DetailLevel.COUNTS);
        return recorder.record(
                program.classesFor(level),
                entryPoint().orElseThrow(),
                how.input().orElse(""),
                how.arguments(),
                limits);
    }

    /** Empty if it ran out of time only because of its line probes. Two full recordings would not fit in memory together. */
    private Optional<Recording> recordUnlessSlowedDown(RunOptions how) throws IOException {
        long millis = how.timeLimit().toMillis();
        long firstTry = millis / FIRST_TRY_DIVISOR;
        Recording first = record(how, DetailLevel.LINES, firstTry, millis - firstTry);
        if (first.ending().reason() != StopReason.OUT_OF_TIME
                || first.ending().unrecorded().isPresent()) {
            return Optional.of(first);
        }
        Recording counted = record(how, DetailLevel.COUNTS, millis, 0);
        return counted.ending().reason() == StopReason.OUT_OF_TIME ? Optional.of(first) : Optional.empty();
    }

    private ProgramSubject notStarted() {
        String wanted = options.call()
                .or(() -> compiled().listedCalls().stream().findFirst())
                .orElse("");
        return notRun(RunOutcome.ofNoStart(compiled(), program.classes.methods(), program.compiler.sampleCall(wanted)));
    }

    private ProgramSubject notRun(RunOutcome outcome) {
        Run run = new Run(Recording.emptyTrace(program.classes, outcome.line().orElseThrow()), Optional.empty());
        boolean recursive = !program.classes.methods().isEmpty();
        return new ProgramSubject(
                submission,
                options,
                compiled(),
                "",
                List.copyOf(compiled().repairs()),
                outcome,
                Optional.empty(),
                recursive,
                run);
    }

    @Override
    public void close() {
        if (ownsRecorder) {
            recorder.close();
        }
    }
}
