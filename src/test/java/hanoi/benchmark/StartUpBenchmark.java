package hanoi.benchmark;

import hanoi.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;

/** Times the start of the jar and of the application, until the panes are painted. It needs a display. */
final class StartUpBenchmark {
    static final Path APP = Path.of("target", "app", "hanoi", "bin", "hanoi");

    private static final String PROBE =
            "-Djavax.accessibility.assistive_technologies=" + FirstPaint.Probe.class.getName();

    private StartUpBenchmark() {}

    static void run() throws IOException, InterruptedException {
        List<String> jar = List.of(Outcome.JAVA, PROBE, "-jar", jarWithProbe().toString());
        compare("start from the jar, until the panes are painted", Stopwatch.run(jar, "", "shown"), 2.5);
        if (Files.exists(APP)) {
            List<String> command = List.of("env", "JDK_JAVA_OPTIONS=-cp target/test-classes " + PROBE, APP.toString());
            compare("the same as the application, through its launcher", Stopwatch.run(command, "", "shown"), 2);
        }
    }

    private static void compare(String work, Stopwatch.Timed ours, double atMost)
            throws IOException, InterruptedException {
        Stopwatch.Timed empty = Stopwatch.run(Stopwatch.program(FirstPaint.class), "", "shown");
        Stopwatch.compare(work, ours, "an empty FlatLaf frame", empty, atMost);
    }

    /** With -jar, only a manifest can add the probe to the class path. */
    private static Path jarWithProbe() throws IOException {
        Manifest manifest;
        try (JarFile real = new JarFile("target/hanoi.jar")) {
            manifest = real.getManifest();
        }
        manifest.getMainAttributes().put(Attributes.Name.CLASS_PATH, "../hanoi.jar");
        Path jar = Files.createDirectories(Path.of("target", "benchmark")).resolve("probe.jar");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar), manifest)) {
            for (Class<?> probe : List.of(FirstPaint.class, FirstPaint.Probe.class)) {
                String name = probe.getName().replace('.', '/') + ".class";
                out.putNextEntry(new JarEntry(name));
                Files.copy(Path.of("target", "test-classes", name), out);
            }
        }
        return jar;
    }
}
