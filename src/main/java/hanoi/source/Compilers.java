package hanoi.source;

import hanoi.trace.SourceFile;
import java.util.List;

/** Both compile in memory, against the JDK alone, with no annotation processor, and whatever the files are called. */
public enum Compilers {
    /** Its messages are the ones that students know. */
    JAVAC,
    /** Eclipse's, which we carry for a runtime that has no other. */
    ECJ;

    /** Even Eclipse's needs this module, which every whole JRE has. */
    public static boolean areAvailable() {
        return ModuleLayer.boot().findModule("java.compiler").isPresent();
    }

    public static Compilers best() {
        return ModuleLayer.boot().findModule("jdk.compiler").isPresent() ? JAVAC : ECJ;
    }

    /** The file's name as a class could have it. A compact source file's class is named after its file. */
    static String classNameFor(SourceFile file) {
        String name = file.name().replaceAll(".*[/\\\\]|\\.[^.]*$", "").replaceAll("\\W", "_");
        return name.matches("[A-Z]\\w*") ? name : "Program_" + name;
    }

    public CompileResult compile(List<SourceFile> sources) {
        return this == JAVAC ? Javac.compile(sources) : Ecj.compile(sources);
    }
}
