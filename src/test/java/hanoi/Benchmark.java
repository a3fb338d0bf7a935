package hanoi;

import hanoi.export.MoveStream;
import hanoi.export.MoveStyle;
import hanoi.puzzle.Puzzle;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Prints each ratio of docs/speed.md, with both sides measured in this run: {@code ./mvnw -q -Pbenchmark}. */
public final class Benchmark {
    private static final int RUNS = 3;

    private Benchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        double small = secondsToCheck(17);
        double large = secondsToCheck(20);
        System.out.printf(
                Locale.ROOT,
                "Checking 20 disks' moves in a 256 MB heap: %.1f s, %.1f times as long as 17 disks' (%.1f s)%n",
                large,
                large / small,
                small);
    }

    /** The best of a few runs of the jar, start-up included. */
    private static double secondsToCheck(int disks) throws IOException, InterruptedException {
        Path list = Path.of("target", "benchmark-" + disks + ".txt");
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(list))) {
            MoveStream.write(Puzzle.of(disks), MoveStyle.SENTENCE, out);
        }
        double best = Double.MAX_VALUE;
        for (int run = 0; run < RUNS; run++) {
            long start = System.nanoTime();
            Outcome outcome = Outcome.of(
                    new ProcessBuilder(Outcome.JAVA, "-Xmx256m", "-jar", "target/hanoi.jar", "check", list.toString()),
                    "");
            best = Math.min(best, (System.nanoTime() - start) / 1e9);
            if (!outcome.out().contains(": optimal")) {
                throw new IllegalStateException("The check of " + disks + " disks failed: " + outcome);
            }
        }
        Files.delete(list);
        return best;
    }
}
