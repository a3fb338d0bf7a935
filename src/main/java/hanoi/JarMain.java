package hanoi;

import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Starts the jar. The window opens in about half the time with a few JVM options, which a jar cannot set. So a plain
 * start, such as a double click, runs the jar again in a second JVM that has them.
 */
public final class JarMain {
    private static final List<String> QUICK_START =
            List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData");

    private static final String IS_SECOND_JVM = "hanoi.secondJvm";

    private JarMain() {}

    public static void main(String[] args) throws InterruptedException {
        if (args.length == 0 && !Boolean.getBoolean(IS_SECOND_JVM) && !GraphicsEnvironment.isHeadless()) {
            Optional<Process> window = startAgain();
            if (window.isPresent()) {
                System.exit(window.get().waitFor());
            }
        }
        Main.main(args);
    }

    /** Empty if this JVM should open the window itself. */
    private static Optional<Process> startAgain() {
        List<String> given = ManagementFactory.getRuntimeMXBean().getInputArguments();
        if (!canArchiveClasses() || !areOnlyProperties(given)) {
            return Optional.empty();
        }
        try {
            Path jar = Path.of(System.getProperty("java.class.path"));
            ClassArchive archive = ClassArchive.of(jar);
            List<String> command = new ArrayList<>();
            command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
            command.addAll(QUICK_START);
            command.addAll(archive.jvmOptions());
            command.addAll(given);
            command.addAll(List.of("-D" + IS_SECOND_JVM + "=true", "-jar", jar.toString()));
            Process window = new ProcessBuilder(command).inheritIO().start();
            Runtime.getRuntime().addShutdownHook(new Thread(() -> end(window, archive)));
            return Optional.of(window);
        } catch (IOException | InvalidPathException notPossible) {
            return Optional.empty();
        }
    }

    /** Only HotSpot says "sharing", and only if it has the JDK's own archive, on which ours builds. */
    private static boolean canArchiveClasses() {
        return System.getProperty("java.vm.info", "").contains("sharing");
    }

    /** Any other option, such as a debugger or another garbage collector, was meant for this JVM. */
    private static boolean areOnlyProperties(List<String> jvmOptions) {
        for (String option : jvmOptions) {
            if (!option.startsWith("-D")) {
                return false;
            }
        }
        return true;
    }

    private static void end(Process window, ClassArchive archive) {
        // Windows would kill it before it has saved its drafts. There, Ctrl+C reaches both JVMs anyway.
        if (window.supportsNormalTermination()) {
            window.destroy();
        }
        try {
            archive.keepOrDrop(window.waitFor());
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
