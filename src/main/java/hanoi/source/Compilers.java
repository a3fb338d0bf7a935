package hanoi.source;

import hanoi.trace.SourceFile;
import java.util.List;

/** Both compile in memory, against the JDK alone, with no annotation processor, and whatever the files are called. */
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

    public CompileResult compile(List<SourceFile> sources) {
        return this == JAVAC ? Javac.compile(sources) : Ecj.compile(sources);
    }
}
