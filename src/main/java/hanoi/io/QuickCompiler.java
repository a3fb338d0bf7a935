package hanoi.io;

import java.io.IOException;
import java.lang.reflect.Method;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Keeps the JVM's optimising compiler out of a short job. That compiler would take a third of the processor time, and the job ends
 * before its code pays off. A jar cannot give its JVM a flag, so this asks the running JVM.
 */
public final class QuickCompiler {
    /** Loops over pixels are still worth it. */
    private static final String DIRECTIVES = """
            [{match: ["*GifWriter.*", "*GifCompressor.*"], c2: {Exclude: false}}, {match: "*.*", c2: {Exclude: true}}]
            """;

    private static final String PACKAGE = "com.sun.management.internal";

    private static boolean isAlone;

    private QuickCompiler() {}

    /** Does nothing if it cannot, or if the JVM was started with the quick compiler alone. */
    public static void useAlone() {
        if (System.getProperty("java.vm.info", "").contains("emulated-client")) {
            return;
        }
        try {
            Path file = Files.writeString(Files.createTempFile("hanoi", ".json"), DIRECTIVES);
            isAlone = runDiagnosticCommand("Compiler.directives_add \"" + file + "\"");
            Files.delete(file);
        } catch (IOException onlySlower) {
            // The job is done all the same.
        }
    }

    /** Lets the optimising compiler back in, if the job turns out to have more than {@code most} steps. It doubles a long job's speed. */
    public static void endIfLong(BigInteger steps, int most) {
        if (isAlone && steps.compareTo(BigInteger.valueOf(most)) > 0) {
            isAlone = !runDiagnosticCommand("Compiler.directives_clear");
        }
    }

    /** The public way is JMX, which takes half of what this saves just to start. */
    private static boolean runDiagnosticCommand(String command) {
        try {
            // This loads the native library.
            Class.forName(PACKAGE + ".PlatformMBeanProviderImpl");
            Class<?> type = Class.forName(PACKAGE + ".DiagnosticCommandImpl");
            Method instance = type.getDeclaredMethod("getDiagnosticCommandMBean");
            Method execute = type.getDeclaredMethod("executeDiagnosticCommand", String.class);
            instance.setAccessible(true);
            execute.setAccessible(true);
            execute.invoke(instance.invoke(null), command);
            return true;
        } catch (ReflectiveOperationException | RuntimeException | LinkageError onlySlower) {
            // Another maker's JVM has no such command, and only the jar's manifest opens the package.
            return false;
        }
    }
}
