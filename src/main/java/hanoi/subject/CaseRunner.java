package hanoi.subject;

import hanoi.recorder.Recording;
import hanoi.recorder.child.protocol.RunLimits;
import hanoi.recorder.child.protocol.StopReason;
import hanoi.recorder.child.values.CaseValues;
import hanoi.recorder.child.values.WholeValue;
import hanoi.recorder.instrument.EntryPoint;
import hanoi.recorder.instrument.InstrumentedProgram;
import hanoi.recorder.launch.Recorder;
import hanoi.source.call.Signature;
import hanoi.source.call.TypedCall;
import hanoi.source.compile.Compilation;
import hanoi.source.compile.Compilers;
import hanoi.source.compile.ProgramCompiler;
import hanoi.submission.SubmittedFile;
import hanoi.text.UserError;
import hanoi.trace.SourceFile;
import hanoi.trace.Trace;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Compiles a program once with the cases of an exercise, and runs each case with freshly loaded classes. */
public final class CaseRunner {
    /**
     * One case's run.
     *
     * @param values its result, arguments and fields, by the names of {@link CaseValues}. Empty unless a call returned
     */
    public record CaseRun(Recording recording, RunOutcome outcome, Map<String, String> values) {
        /** Without what was typed, and without standard error. */
        public String output() {
            StringBuilder text = new StringBuilder();
            for (int piece = 0; piece < recording.pieces(); piece++) {
                if (!recording.isInputOrError(piece)) {
                    text.append(recording.piece(piece)).append(recording.endsLine(piece) ? "\n" : "");
                }
            }
            recording.ending().unrecorded().ifPresent(rest -> text.append(rest.output()));
            return text.toString();
        }

        public boolean lacksOutput() {
            return recording
                    .ending()
                    .unrecorded()
                    .filter(rest -> !rest.hasAllOutput())
                    .isPresent();
        }

        /** Whether its values or its output are past a limit, so that they cannot be compared. */
        public boolean isTooLarge() {
            return lacksOutput() || values.values().stream().anyMatch(value -> value.endsWith(WholeValue.CUT));
        }

        public Trace trace() {
            return recording.trace(piece -> 0);
        }
    }

    private final ProgramFiles files;
    private final RunOptions options;
    private final Compilation compiled;
    private final Optional<Signature> method;
    private final InstrumentedProgram program;

    /** Without a {@code wanted} method, the cases are inputs for its main. */
    public CaseRunner(
            List<SubmittedFile> all,
            RunOptions options,
            Optional<Signature> wanted,
            List<String> calls,
            boolean withLines)
            throws IOException {
        this.options = options;
        files = ProgramFiles.read(all, options.encoding());
        ProgramCompiler compiler = new ProgramCompiler(files.sources(), Compilers.best());
        ProgramCompiler.WithCases result = wanted.isPresent()
                ? compiler.compileCases(wanted.get(), calls, withLines)
                : new ProgramCompiler.WithCases(compiler.compile(Optional.empty(), withLines), Optional.empty());
        compiled = result.compiled();
        method = result.method();
        SourceFile first = compiled.sources().get(0);
        if (!compiled.errors().isEmpty()) {
            program = InstrumentedProgram.NONE;
        } else {
            program = withLines
                    ? InstrumentedProgram.withLines(compiled.result(), first)
                    : InstrumentedProgram.of(compiled.result(), first);
        }
    }

    public Compilation compiled() {
        return compiled;
    }

    public List<SubmittedFile> filesUsed() {
        return files.used();
    }

    /** The program's own method that the cases call. */
    public Optional<Signature> method() {
        return method;
    }

    /** Why no case can be run. */
    public Optional<RunOutcome> obstacle() {
        if (!compiled.errors().isEmpty()) {
            return Optional.of(RunOutcome.ofCompileErrors(compiled.errors(), files));
        }
        if (compiled.problemWithCall().isPresent() || program.entryPoints().isEmpty()) {
            return Optional.of(RunOutcome.of(
                    Status.NOT_STARTED, compiled.problemWithCall().orElse("The program has no main method.")));
        }
        boolean isRefused = !program.forbiddenUses().isEmpty() && !options.trusted();
        return isRefused
                ? Optional.of(RunOutcome.ofForbidden(program.forbiddenUses(), compiled.sources()))
                : Optional.empty();
    }

    public CaseRun runCall(int index, Recorder recorder) throws IOException {
        return run(program.entryPoints().get(0), "", List.of(String.valueOf(index)), recorder);
    }

    /** The arguments and fields as they are before the call. */
    public CaseRun runUpToCall(int index, Recorder recorder) throws IOException {
        return run(program.entryPoints().get(0), "", List.of(String.valueOf(index), "before"), recorder);
    }

    /** Throws a {@link UserError} if it has no main. */
    public CaseRun runMain(String input, Recorder recorder) throws IOException {
        EntryPoint main = program.entryPoints().stream()
                .filter(entry -> !entry.method().equals(TypedCall.METHOD))
                .findFirst()
                .orElseThrow(() -> new UserError("The program has no main method."));
        return run(main, input, List.of(), recorder);
    }

    private CaseRun run(EntryPoint start, String input, List<String> arguments, Recorder recorder) throws IOException {
        Recording recording = recorder.record(program, start, input, arguments, RunLimits.of(options.timeLimit()));
        Map<String, String> values = new LinkedHashMap<>();
        if (recording.ending().reason() == StopReason.FINISHED) {
            recording
                    .ending()
                    .message()
                    .lines()
                    .map(line -> line.split("=", 2))
                    .forEach(parts -> values.put(parts[0], parts[1]));
        }
        return new CaseRun(recording, RunOutcome.of(recording.ending(), compiled.sources(), options, input), values);
    }
}
