package hanoi;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The autograder's scripts, in a folder that is laid out as Gradescope's is. */
@EnabledOnOs(OS.LINUX)
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class AutograderIT {
    private static final String SAMPLE = "src/test/resources/exercises/digits/";

    @TempDir
    Path root;

    private void install(String... options) throws Exception {
        Path zip = root.resolve("autograder.zip");
        ProcessBuilder making =
                new ProcessBuilder(Outcome.JAVA, "-jar", "target/hanoi.jar", "autograder", "-o", zip.toString());
        making.command().addAll(List.of(options));
        assertThat(Outcome.of(making, "").err()).isEmpty();
        try (java.nio.file.FileSystem files =
                        FileSystems.newFileSystem(zip, Map.of("enablePosixFileAttributes", "true"));
                Stream<Path> entries = Files.walk(files.getPath("/"))) {
            for (Path entry : entries.toList()) {
                Files.copy(entry, root.resolve("source" + entry));
            }
            Files.setPosixFilePermissions(
                    Files.copy(files.getPath("run_autograder"), root.resolve("run_autograder")),
                    Files.getPosixFilePermissions(files.getPath("run_autograder")));
        }
        Files.createDirectory(root.resolve("submission"));
    }

    /** Commands in {@code bin} come before the machine's. */
    private void run(String... command) throws Exception {
        ProcessBuilder process = new ProcessBuilder(command);
        process.environment()
                .merge(
                        "PATH",
                        root + "/bin:" + System.getProperty("java.home") + "/bin",
                        (path, first) -> first + ":" + path);
        process.environment().put("JAVA_TOOL_OPTIONS", "-XX:MaxRAM=768m " + Outcome.QUICK_COMPILER);
        assertThat(Outcome.of(process, "").code()).as(command[0]).isZero();
    }

    private String results() throws Exception {
        run(root + "/run_autograder");
        return Files.readString(root.resolve("results/results.json"));
    }

    private void standIn(String command, String script) {
        assertThat(Programs.write(root, "bin/" + command, "#!/bin/sh\n" + script + "\n")
                        .toFile()
                        .setExecutable(true))
                .isTrue();
    }

    @Test
    void itMarksAnExerciseAndKeepsHiddenCasesHidden() throws Exception {
        install("--exercise", SAMPLE + "Digits.java", "--points", "20");
        Files.copy(Path.of(SAMPLE, "class/loop/Digits.java"), root.resolve("submission/Digits.java"));
        run("bash", root + "/source/setup.sh");
        assertThat(results())
                .containsPattern("\"score\" ?: ?14,")
                .contains("not-recursive", "Hidden case")
                .doesNotContain("90817");
    }

    @Test
    void onAnOldJdkItInstallsANewerOneAndAnEndlessProgramFitsItsMemory() throws Exception {
        install("--disks", "3");
        standIn("javac", "echo 'javac 1.8.0_392' >&2");
        standIn("java", "exit 1");
        // Installing puts the real JDK on the path.
        standIn("apt-get", "case \"$*\" in *openjdk-17*) rm " + root + "/bin/java*;; *openjdk*) exit 100;; esac");
        run("bash", root + "/source/setup.sh");
        assertThat(root.resolve("bin/javac")).doesNotExist();
        Programs.write(
                root, "submission/Student.java", Programs.rightSolver().replace("hanoi(3,", "while (true) hanoi(3,"));
        assertThat(results()).contains("endless").containsPattern("\"score\" ?: ?3,");
    }

    @Test
    void evenIfHanoiFailsThereAreValidResults() throws Exception {
        install("--disks", "3");
        Files.writeString(root.resolve("source/hanoi.jar"), "damaged");
        assertThat(results()).contains("not a zero", "\"score\": 0, \"max_score\": 0");
    }
}
