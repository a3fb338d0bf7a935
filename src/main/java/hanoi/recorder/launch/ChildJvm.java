package hanoi.recorder.launch;

import hanoi.io.OwnJar;
import hanoi.recorder.child.ChildMain;
import hanoi.recorder.child.protocol.StopReason;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A child JVM that waits for a program to run. All data goes through pipes, so no file is left behind. */
final class ChildJvm implements AutoCloseable {
    /** Names a Java agent for the child, which is how the tests measure its coverage. */
    private static final String AGENT_PROPERTY = "hanoi.child.agent";

    private static final Set<ChildJvm> ALIVE = ConcurrentHashMap.newKeySet();

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> ALIVE.forEach(ChildJvm::close)));
    }

    final DataOutputStream requests;
    final DataInputStream events;
    private final Process process;

    private ChildJvm(Process process) {
        this.process = process;
        requests = new DataOutputStream(process.getOutputStream());
        events = new DataInputStream(process.getInputStream());
    }

    /** Starts it in the program's folder, if it has one. */
    static ChildJvm start(Optional<Path> folder) throws IOException {
        if (OwnJar.problem().isPresent()) {
            throw new IllegalStateException("The child JVM has no classes to start with.");
        }
        ProcessBuilder builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + StopReason.MAX_HEAP_MB + "m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                // Keep the JVM from writing files, and from printing its own messages among the events.
                "-XX:-UsePerfData",
                "-XX:+SuppressFatalErrorMessage",
                "-Xlog:disable",
                "-XX:+DisplayVMOutputToStderr",
                // A program must print and read 2.5 in the same way on every computer.
                "-Duser.language=en",
                "-Duser.country=US",
                "-Duser.language.format=en",
                "-Duser.country.format=US",
                "-Dfile.encoding=UTF-8",
                "-Dstdin.encoding=UTF-8",
                "-Djava.awt.headless=true",
                "-cp",
                classPath(),
                ChildMain.class.getName());
        String agent = System.getProperty(AGENT_PROPERTY);
        if (agent != null) {
            builder.command().add(1, "-javaagent:" + agent);
        }
        builder.environment().keySet().removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        folder.map(Path::toFile).ifPresent(builder::directory);
        ChildJvm child = new ChildJvm(
                builder.redirectError(ProcessBuilder.Redirect.DISCARD).start());
        ALIVE.add(child);
        return child;
    }

    long processId() {
        return process.pid();
    }

    /** Kills the JVM, and any process that a trusted program has started. */
    @Override
    public void close() {
        if (ALIVE.remove(this)) {
            List<ProcessHandle> started = process.descendants().toList();
            process.destroyForcibly();
            started.forEach(ProcessHandle::destroyForcibly);
            process.onExit().join();
        }
    }

    private static String classPath() throws IOException {
        try {
            CodeSource source = ChildMain.class.getProtectionDomain().getCodeSource();
            // In the application, our classes are part of the runtime.
            return source.getLocation().getProtocol().equals("jrt")
                    ? ""
                    : Path.of(source.getLocation().toURI()).toString();
        } catch (URISyntaxException e) {
            throw new IOException(e);
        }
    }
}
