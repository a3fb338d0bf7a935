package hanoi;

import hanoi.export.MoveStream;
import hanoi.export.MoveStyle;
import hanoi.puzzle.Puzzle;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Prints each ratio of docs/speed.md, with both sides measured in this run: {@code ./mvnw -q -Pbenchmark}. */
public final class Benchmark {
    private static final int RUNS = 5;
    private static final int CLASS_SIZE = 30;
    private static final Path FOLDER = Path.of("target", "benchmark");

    private Benchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Files.createDirectories(FOLDER);
        checking();
        recording();
        marking();
    }

    private static void checking() throws IOException, InterruptedException {
        compare(
                "check, 20 disks' moves in 256 MB",
                hanoi("-Xmx256m", "check", listOf(20)),
                "17 disks'",
                hanoi("-Xmx256m", "check", listOf(17)),
                ": optimal",
                10);
    }

    private static String listOf(int disks) throws IOException {
        Path list = FOLDER.resolve(disks + ".txt");
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(list))) {
            MoveStream.write(Puzzle.of(disks), MoveStyle.SENTENCE, out);
        }
        return list.toString();
    }

    private static void recording() throws IOException, InterruptedException {
        String sixteen = solverOf(16, "Sixteen.java");
        compare(
                "check, a program with 16 disks",
                hanoi("-Xmx512m", "check", sixteen),
                "java File.java",
                List.of(Outcome.JAVA, sixteen),
                ": optimal",
                2);
        double seconds = seconds(
                hanoi("-Xmx512m", "at", solverOf(19, "Nineteen.java"), "--step", "2621437"),
                "calls 1048575 of 1048575");
        System.out.printf(Locale.ROOT, "19 disks (1,048,575 calls) recorded whole in 512 MB: %.2f s%n", seconds);
    }

    private static String solverOf(int disks, String name) {
        return Programs.write(FOLDER, name, Programs.rightSolver().replace("hanoi(3", "hanoi(" + disks))
                .toString();
    }

    /** A third of the class fix their count, and the others ask for it and so are run five times. A fifth have a bug. */
    private static void marking() throws IOException, InterruptedException {
        double each = 0;
        for (int i = 0; i < CLASS_SIZE; i++) {
            String solver = i % 5 == 4
                    ? Programs.solver(Programs.BASE, Programs.SECOND, Programs.PRINT, Programs.FIRST)
                    : Programs.rightSolver();
            Path file = Programs.write(
                    FOLDER, "class/" + i + "/Student.java", i % 3 == 0 ? solver : Programs.asking(solver));
            each += seconds(List.of(Outcome.JAVA, file.toString()), "Move disk");
        }
        print(
                "mark, 30 programs",
                seconds(hanoi("-Xmx2g", "mark", FOLDER.resolve("class").toString()), "9: illegal"),
                "java File.java on each",
                each,
                0.5);
    }

    private static List<String> hanoi(String heap, String... args) {
        return Stream.concat(Stream.of(Outcome.JAVA, heap, "-jar", "target/hanoi.jar"), Stream.of(args))
                .toList();
    }

    /** The best of a few runs of each side, taken by turns. */
    private static void compare(
            String work, List<String> ours, String beside, List<String> other, String proof, double atMost)
            throws IOException, InterruptedException {
        double ourBest = Double.MAX_VALUE;
        double otherBest = Double.MAX_VALUE;
        for (int run = 0; run < RUNS; run++) {
            ourBest = Math.min(ourBest, seconds(ours, proof));
            otherBest = Math.min(otherBest, seconds(other, ""));
        }
        print(work, ourBest, beside, otherBest, atMost);
    }

    private static void print(String work, double ours, String beside, double other, double atMost) {
        System.out.printf(
                Locale.ROOT,
                "%s: %.2f s; %s: %.2f s; ratio %.2f (at most %s)%n",
                work,
                ours,
                beside,
                other,
                ours / other,
                atMost);
    }

    private static double seconds(List<String> command, String proof) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Outcome outcome = Outcome.of(
                new ProcessBuilder(command),
                command.contains("-jar") || !command.get(1).contains("class") ? "" : "5\n");
        double seconds = (System.nanoTime() - start) / 1e9;
        if (outcome.code() != 0 || !outcome.out().contains(proof)) {
            throw new IllegalStateException(command + " failed: " + outcome.err());
        }
        return seconds;
    }
}
