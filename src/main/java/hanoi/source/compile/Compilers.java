package hanoi.source.compile;

import static java.util.Objects.requireNonNull;

import hanoi.trace.SourceFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The two Java compilers. Both compile in memory, against the JDK alone, with no annotation processor, and whatever the
 * files are called.
 */
public enum Compilers {
    /** The JDK's compiler. Students know its messages. */
    JAVAC,
    /** Eclipse's compiler, which is bundled for runtimes without javac. */
    ECJ;

    /** Even Eclipse's compiler needs the module java.compiler, which every full JRE has. */
    public static boolean areAvailable() {
        return ModuleLayer.boot().findModule("java.compiler").isPresent();
    }

    public static Compilers best() {
        return ModuleLayer.boot().findModule("jdk.compiler").isPresent() ? JAVAC : ECJ;
    }

    /** Turns the file's name into a legal class name. A compact source file's class is named after its file. */
    static String classNameFor(SourceFile file) {
        String name = file.name().replaceAll(".*[/\\\\]|\\.[^.]*$", "").replaceAll("\\W", "_");
        return name.matches("[A-Z]\\w*") ? name : "Program_" + name;
    }

    /** Adds the {@link StandIns} that they need. */
    public CompileResult compile(List<SourceFile> sources) {
        return compileOnly(StandIns.addedTo(sources));
    }

    private CompileResult compileOnly(List<SourceFile> sources) {
        return this == JAVAC ? Javac.compile(sources) : Ecj.compile(sources);
    }

    /** Compiles each file as a {@link OneTokenPerLineSource}. If that fails, errors and classes are those of the files as they are. */
    public CompileResult compileOneTokenPerLine(List<SourceFile> sources) {
        Map<SourceFile, OneTokenPerLineSource> bySpreadText = new LinkedHashMap<>();
        List<SourceFile> all = StandIns.addedTo(sources);
        for (SourceFile source : all) {
            OneTokenPerLineSource.of(source).ifPresent(spread -> bySpreadText.put(spread.spread(), spread));
        }
        if (bySpreadText.size() < all.size()) {
            return compile(sources);
        }
        CompileResult result = compileOnly(List.copyOf(bySpreadText.keySet()));
        if (!result.errors().isEmpty()) {
            return compile(sources);
        }
        List<CompileResult.ClassFile> classes = new ArrayList<>();
        for (CompileResult.ClassFile file : result.classes()) {
            OneTokenPerLineSource spread = requireNonNull(bySpreadText.get(file.source()));
            classes.add(new CompileResult.ClassFile(spread.original(), file.bytes(), Optional.of(spread)));
        }
        return new CompileResult(classes, List.of());
    }
}
