package hanoi.subject;

import hanoi.recorder.instrument.InstrumentedProgram;
import hanoi.source.compile.Compilation;
import hanoi.source.compile.ProgramCompiler;
import hanoi.trace.SourceFile;
import java.util.List;
import java.util.Optional;

/** A program that has been compiled and instrumented, so that a {@link ProgramRunner} can run it. */
final class CompiledProgram {
    final ProgramFiles files;
    final ProgramCompiler compiler;
    final Compilation compilation;
    final DetailLevel level;
    final InstrumentedProgram classes;

    /** Compiles a program to start with the typed call, if there is one, and otherwise in its own way. */
    CompiledProgram(ProgramFiles files, RunOptions options, DetailLevel level) {
        this.files = files;
        this.level = level;
        compiler = files.compiler().using(options.helpers());
        compilation = compiler.compile(options.call(), level == DetailLevel.LINES);
        classes = instrument(level);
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
        return RunOutcome.ofRefusal(compilation, files, isTrusted ? List.of() : classes.forbiddenUses());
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
