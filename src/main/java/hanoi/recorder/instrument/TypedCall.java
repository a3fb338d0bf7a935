package hanoi.recorder.instrument;

import hanoi.source.CompileResult;
import hanoi.source.Compilers;
import hanoi.source.JavaSource;
import hanoi.text.UserError;
import hanoi.trace.SourceFile;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes a call that the user typed a part of the program, so that the compiler itself reads its arguments. */
public final class TypedCall {
    private static final Pattern CALL = Pattern.compile("(?:.*?[\\w)]\\.)??(" + JavaSource.NAME + ")\\s*+\\(.*\\)");

    private TypedCall() {}

    /**
     * Compiles the sources with one method more, which makes the call and prints its result. It goes beside the method that it
     * calls, on a line that is there already, so that it can call a private one and no line number changes.
     *
     * @throws UserError if the text is no call of one of the program's methods
     */
    public static CompileResult compiledWith(List<SourceFile> sources, CompileResult compiled, String typed) {
        String call = typed.replaceAll("\\R", " ").strip().replaceFirst("\\s*;$", "");
        Matcher parts = CALL.matcher(call);
        if (!parts.matches()) {
            throw new UserError("\"" + call + "\" is not a call, such as hanoi(3, 'A', 'C', 'B').");
        }
        ProgramClasses classes = new ProgramClasses(compiled.classes());
        CompiledMethod called = classes.methods().stream()
                .filter(method ->
                        !method.isInitializer() && classes.headerOf(method).isPresent())
                .filter(method -> method.name().equals(parts.group(1)) || call.contains("." + method.name() + "("))
                .findFirst()
                .orElseThrow(() -> new UserError("The program has no method named " + parts.group(1) + "."));
        boolean needsObject = !called.isStatic() && call.startsWith(called.name());
        String driver = " %s void %s() throws Throwable { %s; } "
                .formatted(
                        needsObject ? "" : "static",
                        EntryPoint.TYPED_CALL,
                        called.returnsValue() ? "System.out.println(" + call + ")" : call);
        int end = classes.textOf(called.owner().name)
                .endOfMethod(classes.headerOf(called).orElseThrow());
        SourceFile driven = new SourceFile(
                called.file().name(),
                new StringBuilder(called.file().text()).insert(end, driver).toString());
        CompileResult again = Compilers.best()
                .compile(sources.stream()
                        .map(source -> source.equals(called.file()) ? driven : source)
                        .toList());
        if (!again.errors().isEmpty()) {
            throw new UserError("The call " + call + " does not compile: "
                    + again.errors().get(0).text().replaceFirst("\\.$", "") + ".");
        }
        // What is shown is the file as it was written.
        return new CompileResult(
                again.classes().stream()
                        .map(file -> file.source().equals(driven)
                                ? new CompileResult.ClassFile(called.file(), file.bytes())
                                : file)
                        .toList(),
                List.of());
    }
}
