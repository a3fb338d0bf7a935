package hanoi.source.compile;

import static java.util.stream.Collectors.joining;

import hanoi.source.CommonError;
import hanoi.source.SourceLine;
import hanoi.source.SourceProblem;
import hanoi.source.Span;
import hanoi.trace.SourceFile;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles with the JDK's own compiler. */
final class Javac {
    // Plain string building spares each run the tens of milliseconds that the first invokedynamic costs.
    private static final List<String> OPTIONS = List.of("-g", "-proc:none", "-nowarn", "-XDstringConcat=inline");

    private static final Pattern STATIC_CALL = Pattern.compile("\\w+\\.\\w+\\($");

    /** Each is kept for the next compile. */
    private static final Queue<JdkClassFiles> IDLE = new ConcurrentLinkedQueue<>();

    private Javac() {}

    static CompileResult compile(List<SourceFile> sources) {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        List<Input> inputs = IntStream.range(0, sources.size())
                .mapToObj(i -> new Input(i, sources.get(i)))
                .toList();
        List<CompileResult.ClassFile> classes = new ArrayList<>();
        JdkClassFiles jdk = Objects.requireNonNullElseGet(IDLE.poll(), () -> new JdkClassFiles(compiler));
        boolean compiled = compiler.getTask(
                        Writer.nullWriter(), new InMemory(jdk, classes), found, OPTIONS, null, inputs)
                .call();
        IDLE.add(jdk);
        List<SourceProblem> errors = found.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .map(error -> remark(error, sources.get(0)))
                .distinct()
                .toList();
        SourceProblem gaveUp = new SourceProblem(
                new SourceLine(sources.get(0), 0),
                "the compiler gave up, perhaps at an expression that is nested too deeply");
        return new CompileResult(classes, compiled || !errors.isEmpty() ? errors : List.of(gaveUp));
    }

    private static SourceProblem remark(Diagnostic<? extends JavaFileObject> error, SourceFile first) {
        SourceFile file = error.getSource() instanceof Input input ? input.source : first;
        String text = error.getMessage(Locale.ROOT)
                .lines()
                .limit(4)
                .map(line -> line.strip().replaceAll("\\s+", " "))
                .filter(line -> !line.startsWith("location:"))
                .collect(joining("; "))
                .replace("java.lang.", "")
                .replace("; symbol:", ":");
        return new SourceProblem(
                new SourceLine(file, (int) Math.max(0, error.getLineNumber())),
                text,
                spanOf(error, file.text()),
                CommonError.ofJavac(error.getCode(), text),
                NewerJava.versionThatHas(withItsCall(error, file.text())),
                "");
    }

    /** For a first argument of the wrong type, javac's message leaves out the method. */
    private static String withItsCall(Diagnostic<?> error, String source) {
        int start = (int) Math.max(0, Math.min(source.length(), error.getStartPosition()));
        Matcher call = STATIC_CALL.matcher(source.substring(Math.max(0, start - 80), start));
        return error.getCode().endsWith("prob.found.req") && call.find()
                ? call.group() + "argument)"
                : error.getMessage(Locale.ROOT);
    }

    /** A statement or an expression of several lines is marked only on the line that the error names. */
    private static Optional<Span> spanOf(Diagnostic<?> error, String text) {
        if (error.getPosition() == Diagnostic.NOPOS) {
            return Optional.empty();
        }
        int lineStart = text.lastIndexOf('\n', (int) error.getPosition() - 1) + 1;
        return Span.in(
                text,
                error.getStartPosition() < lineStart ? error.getPosition() : error.getStartPosition(),
                error.getEndPosition());
    }

    private static final class Input extends SimpleJavaFileObject {
        private final SourceFile source;

        Input(int index, SourceFile source) {

            super(URI.create("memory:///" + index + "/" + Compilers.classNameFor(source) + ".java"), Kind.SOURCE);
            this.source = source;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return source.text();
        }

        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return !simpleName.endsWith("-info");
        }
    }

    private static final class InMemory extends ForwardingJavaFileManager<JavaFileManager> {
        private final List<CompileResult.ClassFile> classes;

        InMemory(JavaFileManager jdk, List<CompileResult.ClassFile> classes) {
            super(jdk);
            this.classes = classes;
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String name, JavaFileObject.Kind kind, FileObject from) {
            return new SimpleJavaFileObject(URI.create("memory:///output.class"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return new ByteArrayOutputStream() {
                        @Override
                        public void close() {
                            classes.add(new CompileResult.ClassFile(((Input) from).source, toByteArray()));
                        }
                    };
                }
            };
        }
    }
}
