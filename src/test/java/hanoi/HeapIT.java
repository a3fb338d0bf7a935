package hanoi;

import static hanoi.JarIT.hanoi;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The largest inputs, in the heaps that the manual states. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class HeapIT {
    @Test
    void twentyDisksAreCheckedIn256Megabytes(@TempDir Path folder) throws Exception {
        Path lines = folder.resolve("lines.txt");
        assertThat(Outcome.of(hanoi("solve", "20", "-o", lines.toString()), "").code())
                .isZero();
        Path oneLine = Files.writeString(
                folder.resolve("one-line.txt"), Files.readString(lines).replace("\nMove", "; Move"));
        Path wide = Files.writeString(folder.resolve("wide.txt"), Files.readString(lines), StandardCharsets.UTF_16);
        ProcessBuilder check = hanoi("check", "--format", "csv", lines.toString(), oneLine.toString(), wide.toString());
        check.command().set(1, "-Xmx256m");
        assertThat(Outcome.of(check, "").out().lines().skip(1))
                .hasSize(3)
                .allMatch(row -> row.contains(",optimal,20,1048575,"));
    }

    @Test
    void nineteenDisksAreRecordedWholeIn512MegabytesWithoutJavac(@TempDir Path folder) throws Exception {
        Path source = Programs.write(folder, "A.java", Programs.asking(Programs.rightSolver()));
        ProcessBuilder at = hanoi("at", source.toString(), "--input", "19", "--step", "2621437", "--time-limit", "100");
        at.command().set(1, "-Xmx512m");
        at.command().add(1, "--limit-modules=java.se");
        assertThat(Outcome.of(at, "").out()).contains("Moves 524287 of 524287, calls 1048575 of 1048575");
    }

    @Test
    void aLoopThatPrintsForeverFitsIn512Megabytes(@TempDir Path folder) throws Exception {
        Path source = Programs.write(
                folder,
                "A.java",
                Programs.program(
                        "static void f(int n) { if (n > 0) f(n - 1); for (int i = 0; n == 0; i++) System.out.println(\"line \" + i); }",
                        "f(2);"));
        ProcessBuilder dryRun = hanoi("dry-run", source.toString(), "--steps", "0..4", "--time-limit", "200");
        dryRun.command().set(1, "-Xmx512m");
        Outcome outcome = Outcome.of(dryRun, "");
        assertThat(outcome.out()).contains("line 0");
        assertThat(outcome.err()).contains("limit of output", "You can step through its first");
    }
}
