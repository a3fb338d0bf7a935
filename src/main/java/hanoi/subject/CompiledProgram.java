package hanoi.subject;

import hanoi.recorder.instrument.InstrumentedProgram;
import hanoi.source.call.Signature;
import hanoi.source.compile.Compilation;
import hanoi.source.compile.Compilers;
import hanoi.source.compile.ProgramCompiler;
import hanoi.text.UserError;
import hanoi.trace.SourceFile;
import java.util.Optional;

/** A program that has been compiled and instrumented, so that a {@link ProgramRunner} can run it. */
final class CompiledProgram {
    final ProgramFiles files;
    final ProgramCompiler compiler;
    final Compilation compilation;
    /** The program's own method that the cases of an exercise call. */
    final Optional<Signature> methodOfCases;

    final DetailLevel level;
    final InstrumentedProgram classes;

    /** Compiles a program to start with the typed call, if there is one, and otherwise in its own way. */
    static CompiledProgram of(ProgramFiles files, Optional<String> call, DetailLevel level) {
        ProgramCompiler compiler = compilerFor(files);
        Compilation compilation = compiler.compile(call, level == DetailLevel.LINES);
        return new CompiledProgram(
                files, compiler, new ProgramCompiler.WithCases(compilation, Optional.empty()), level);
    }

    /** Compiles a program with added code that calls the wanted method with the arguments of each case. */
    static CompiledProgram withCases(ProgramFiles files, Cases cases, DetailLevel level) {
        if (cases.method().isEmpty()) {
            return of(files, Optional.empty(), level);
        }
        ProgramCompiler compiler = compilerFor(files);
        ProgramCompiler.WithCases compiled =
                compiler.compileCases(cases.method().get(), cases.calls(), level == DetailLevel.LINES);
        return new CompiledProgram(files, compiler, compiled, level);
    }

    private CompiledProgram(
            ProgramFiles files, ProgramCompiler compiler, ProgramCompiler.WithCases compiled, DetailLevel level) {
        this.files = files;
        this.compiler = compiler;
        this.level = level;
        compilation = compiled.compiled();
        methodOfCases = compiled.method();
        classes = instrument(level);
    }

    private static ProgramCompiler compilerFor(ProgramFiles files) {
        if (!Compilers.areAvailable()) {
            throw new UserError("This Java runtime cannot compile programs: it lacks the module java.compiler.");
        }
        return new ProgramCompiler(files.sources(), Compilers.best());
    }

    /** The classes with the probes that this level needs. */
    InstrumentedProgram classesFor(DetailLevel wanted) {
        return wanted == level ? classes : instrument(wanted);
    }

    private InstrumentedProgram instrument(DetailLevel wanted) {
        if (!compilation.errors().isEmpty()) {
            return InstrumentedProgram.NONE;
        }
        SourceFile first = compilation.sources().get(0);
        return wanted == DetailLevel.LINES
                ? InstrumentedProgram.withLines(compilation.result(), first)
                : InstrumentedProgram.of(compilation.result(), first);
    }

    /** Why it must not be run: it does not compile, or it uses what only a trusted program may use. */
    Optional<RunOutcome> refusal(boolean isTrusted) {
        if (!compilation.errors().isEmpty()) {
            return Optional.of(RunOutcome.ofCompileErrors(compilation.errors(), files));
        }
        if (!classes.forbiddenUses().isEmpty() && !isTrusted) {
            return Optional.of(RunOutcome.ofForbidden(classes.forbiddenUses(), compilation.sources()));
        }
        return Optional.empty();
    }

    /** Whether it compiles, but has no main, or the call that was wanted does not fit it. */
    boolean lacksStart(boolean needsTheCall) {
        return compilation.errors().isEmpty()
                && (classes.entryPoints().isEmpty()
                        || (needsTheCall && compilation.problemWithCall().isPresent()));
    }

    /** Whether there is nothing to choose: it is one source, or it can run and has one main. */
    boolean isOneProgram() {
        return files.sources().size() == 1
                || (compilation.errors().isEmpty()
                        && classes.forbiddenUses().isEmpty()
                        && classes.entryPoints().size() <= 1);
    }
}
