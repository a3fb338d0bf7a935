package hanoi.subject;

import hanoi.recorder.instrument.MeteredProgram;
import hanoi.source.call.CaseHarness;
import hanoi.source.call.Cases;
import hanoi.source.compile.Compilation;
import hanoi.source.compile.ProgramCompiler;
import hanoi.util.Lazy;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A program that has been compiled with the cases of an exercise, so that a {@link WarmJvm} can run them. */
public final class CaseProgram {
    private final ProgramFiles files;
    private final ProgramCompiler.WithCases compiled;
    private final Lazy<MeteredProgram> metered;

    private CaseProgram(ProgramFiles files, Map<Integer, Cases> parts, Set<String> givenFiles, boolean isModel) {
        this.files = files;
        compiled = files.compiler().compileCases(parts);
        metered = new Lazy<>(() -> new MeteredProgram(
                compiled().result(), compiled().sources().get(0), file -> !givenFiles.contains(file.name()), isModel));
    }

    /** {@code parts} has the cases of each method, by the number of its part of the exercise. */
    public static CaseProgram ofModel(ProgramFiles files, Map<Integer, Cases> parts) {
        return new CaseProgram(files, parts, Set.of(), true);
    }

    /** The calls and loops in the files that are named are not counted, since those are not the student's. */
    public static CaseProgram ofAnswer(ProgramFiles files, Map<Integer, Cases> parts, Set<String> givenFiles) {
        return new CaseProgram(files, parts, givenFiles, false);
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
