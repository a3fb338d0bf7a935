package hanoi.subject;

import hanoi.recorder.instrument.MeteredProgram;
import hanoi.source.call.CaseHarness;
import hanoi.source.call.Cases;
import hanoi.source.compile.Compilation;
import hanoi.source.compile.Compilers;
import hanoi.source.compile.ProgramCompiler;
import hanoi.trace.SourceFile;
import hanoi.util.Lazy;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A program that has been compiled with the cases of an exercise, so that a {@link WarmJvm} can run them. */
public final class CaseProgram {
    private final ProgramFiles files;
    private final ProgramCompiler.WithCases compiled;
    private final List<SourceFile> texts;
    private final Set<String> givenFiles;
    private final Lazy<MeteredProgram> metered;

    private CaseProgram(
            ProgramFiles files,
            ProgramCompiler.WithCases compiled,
            List<SourceFile> texts,
            Set<String> givenFiles,
            MeteredProgram.Counting counting) {
        this.files = files;
        this.compiled = compiled;
        this.texts = texts;
        this.givenFiles = givenFiles;
        metered = new Lazy<>(() ->
                new MeteredProgram(compiled().result(), compiled().sources().get(0), this::isOwn, counting));
    }

    /** {@code parts} has the cases of each method, by the number of its part of the exercise. */
    public static CaseProgram ofModel(ProgramFiles files, Map<Integer, Cases> parts) {
        ProgramCompiler compiler = files.compiler();
        return new CaseProgram(
                files,
                compiler.compileCases(parts),
                compiler.lastCompiled(),
                Set.of(),
                MeteredProgram.Counting.STEPS_AND_ARGUMENTS);
    }

    /** The calls and loops in the files that are named are not counted, since those are not the student's. */
    public static CaseProgram ofAnswer(ProgramFiles files, Map<Integer, Cases> parts, Set<String> givenFiles) {
        ProgramCompiler compiler = files.compiler();
        return new CaseProgram(
                files,
                compiler.compileCases(parts),
                compiler.lastCompiled(),
                givenFiles,
                MeteredProgram.Counting.STEPS);
    }

    /** A program that counts the lines and the calls of its cases. */
    public static CaseProgram toCount(ProgramFiles files, Cases cases) {
        ProgramCompiler compiler = files.compiler();
        return new CaseProgram(
                files,
                compiler.compileCases(Map.of(0, cases)),
                compiler.lastCompiled(),
                Set.of(),
                MeteredProgram.Counting.GROWTH);
    }

    /** A program whose one case is its main, or the call that it was started with. */
    public static CaseProgram ofRun(ProgramFiles files, RunOptions options) {
        ProgramCompiler compiler = files.compiler().using(options.helpers());
        ProgramCompiler.WithCases compiled =
                new ProgramCompiler.WithCases(compiler.compile(options.call(), false), Map.of(), Map.of());
        return new CaseProgram(files, compiled, compiler.lastCompiled(), Set.of(), MeteredProgram.Counting.STEPS);
    }

    /** Its sources as the compiler got them, in the same order. */
    public List<SourceFile> texts() {
        return texts;
    }

    /** The same program with other {@link #texts}. They are compiled as they are, and its errors point into them. */
    public CaseProgram withTexts(List<SourceFile> others) {
        Compilation raw = new Compilation(
                others,
                Compilers.best().compile(others),
                List.of(),
                Optional.empty(),
                Optional.empty(),
                List.of(),
                false);
        return new CaseProgram(
                files,
                new ProgramCompiler.WithCases(raw, compiled.found(), compiled.problems()),
                others,
                givenFiles,
                MeteredProgram.Counting.STEPS);
    }

    /** False for a class that the teacher has handed out. */
    public boolean isOwn(SourceFile file) {
        return !givenFiles.contains(file.name());
    }

    public ProgramFiles files() {
        return files;
    }

    public Compilation compiled() {
        return compiled.compiled();
    }

    public boolean compiles() {
        return compiled().errors().isEmpty();
    }

    /** The method that this part's cases call. */
    public Optional<CaseHarness.Found> methodOf(int part) {
        return Optional.ofNullable(compiled.found().get(part));
    }

    /** Why this part's cases cannot call the method that it has. */
    public Optional<String> problemWith(int part) {
        return Optional.ofNullable(compiled.problems().get(part));
    }

    /** Why it must not be run: it does not compile, or it uses what only a trusted program may use. */
    public Optional<RunOutcome> refusal(boolean isTrusted) {
        return RunOutcome.ofRefusal(compiled(), files, isTrusted || !compiles() ? List.of() : metered().forbiddenUses);
    }

    /** It must compile. */
    public MeteredProgram metered() {
        return metered.get();
    }
}
