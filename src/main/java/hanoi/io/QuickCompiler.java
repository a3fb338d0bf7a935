package hanoi.io;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.management.JMException;
import javax.management.ObjectName;

/**
 * Keeps the JVM's optimising compiler out of a short job. That compiler would take a third of the processor time, and the job ends
 * before its code pays off. A jar cannot give its JVM a flag, so this asks the running JVM.
 */
public final class QuickCompiler {
    /** Loops over pixels are still worth it. */
    private static final String DIRECTIVES = """
            [{match: ["*GifWriter.*", "com/sun/imageio/*.*"], c2: {Exclude: false}}, {match: "*.*", c2: {Exclude: true}}]
            """;

    private QuickCompiler() {}

    /** Does nothing if it cannot, or if the JVM was started with the quick compiler alone. */
    public static void useAlone() {
        if (ModuleLayer.boot().findModule("jdk.management").isEmpty()
                || System.getProperty("java.vm.info", "").contains("emulated-client")) {
            return;
        }
        Directive.add();
    }

    /** A class of its own, since the application's runtime could not load it. */
    private static final class Directive {
        static void add() {
            try {
                Path file = Files.writeString(Files.createTempFile("hanoi", ".json"), DIRECTIVES);
                try {
                    ManagementFactory.getPlatformMBeanServer()
                            .invoke(
                                    new ObjectName("com.sun.management:type=DiagnosticCommand"),
                                    "compilerDirectivesAdd",
                                    new Object[] {new String[] {file.toString()}},
                                    new String[] {String[].class.getName()});
                } finally {
                    Files.delete(file);
                }
            } catch (IOException | JMException onlySlower) {
                // Another maker's JVM has no such command.
            }
        }
    }
}
