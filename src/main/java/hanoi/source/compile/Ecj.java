package hanoi.source.compile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import hanoi.source.CommonError;
import hanoi.source.SourceLine;
import hanoi.source.SourceProblem;
import hanoi.source.SourceTokens;
import hanoi.source.Span;
import hanoi.trace.SourceFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.eclipse.jdt.internal.compiler.CompilationResult;
import org.eclipse.jdt.internal.compiler.Compiler;
import org.eclipse.jdt.internal.compiler.DefaultErrorHandlingPolicies;
import org.eclipse.jdt.internal.compiler.IErrorHandlingPolicy;
import org.eclipse.jdt.internal.compiler.batch.CompilationUnit;
import org.eclipse.jdt.internal.compiler.batch.FileSystem;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;
import org.eclipse.jdt.internal.compiler.problem.DefaultProblemFactory;

/** Compiles with Eclipse's compiler. It uses the internal API, because the public one needs files on disk. */
final class Ecj {
    private Ecj() {}

    // Synchronized, because the compiler keeps the JDK's classes in static caches.
    static synchronized CompileResult compile(List<SourceFile> sources) {
        Map<Object, SourceFile> units = new LinkedHashMap<>();
        sources.forEach(source -> units.put(unitOf(source, units.size()), source));
        List<CompilationResult> results = new ArrayList<>();
        FileSystem jdk = new JdkClasses();
        try {
            IErrorHandlingPolicy policy = DefaultErrorHandlingPolicies.proceedWithAllProblems();
            new Compiler(jdk, policy, options(), results::add, new DefaultProblemFactory(Locale.ROOT))
                    .compile(units.keySet().toArray(CompilationUnit[]::new));
        } finally {
            jdk.cleanup();
        }
        List<CompileResult.ClassFile> classes = new ArrayList<>();
        List<SourceProblem> errors = new ArrayList<>();
        for (CompilationResult result : results) {
            SourceFile source = requireNonNull(units.get(result.getCompilationUnit()));
            Arrays.stream(result.getClassFiles())
                    .forEach(file -> classes.add(new CompileResult.ClassFile(source, file.getBytes())));
            if (result.hasErrors()) {
                Arrays.stream(result.getErrors())
                        .forEach(error -> errors.add(new SourceProblem(
                                new SourceLine(source, error.getSourceLineNumber()),
                                error.getMessage(),
                                Span.in(source.text(), error.getSourceStart(), error.getSourceEnd() + 1L),
                                CommonError.ofEcj(error.getID(), error.getMessage()),
                                NewerJava.versionThatHas(error.getMessage()),
                                "")));
            }
        }
        return new CompileResult(classes, errors);
    }

    /** The unit is named after its public class, because this compiler requires that. */
    private static CompilationUnit unitOf(SourceFile source, int index) {
        String name = new SourceTokens(source).publicType().orElse(Compilers.classNameFor(source));
        return new CompilationUnit(source.text().toCharArray(), index + "/" + name + ".java", UTF_8.name());
    }

    private static CompilerOptions options() {
        int latest = Integer.parseInt(CompilerOptions.getLatestVersion());
        String version = String.valueOf(Math.min(latest, Runtime.version().feature()));
        return new CompilerOptions(Map.of(
                CompilerOptions.OPTION_Source, version,
                CompilerOptions.OPTION_Compliance, version,
                CompilerOptions.OPTION_TargetPlatform, version,
                CompilerOptions.OPTION_LocalVariableAttribute, CompilerOptions.GENERATE,
                CompilerOptions.OPTION_PreserveUnusedLocal, CompilerOptions.PRESERVE,
                CompilerOptions.OPTION_UseStringConcatFactory, CompilerOptions.DISABLED,
                CompilerOptions.OPTION_Process_Annotations, CompilerOptions.DISABLED));
    }

    private static final class JdkClasses extends FileSystem {
        JdkClasses() {
            super(
                    new Classpath[] {getJrtClasspath(System.getProperty("java.home"), null, null, null)},
                    null,
                    false,
                    null);
        }
    }
}
