package hanoi.benchmark;

import static hanoi.benchmark.Stopwatch.hanoi;

import hanoi.Outcome;
import hanoi.Programs;
import hanoi.recorder.Debugger;
import hanoi.source.compile.Compilers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Recording lines and values, beside running the program and beside stepping it with the JDK's debugger. */
final class LinesBenchmark {
    private static final int LINES = 100_000;

    private LinesBenchmark() {}

    /** A merge sort, which has loops, a helper, new arrays and a call into the JDK. */
    static String mergeSort(int length, int times) {
        return """
                public class Student {
                    static void sort(int[] a, int lo, int hi) {
                        if (lo >= hi) return;
                        int mid = (lo + hi) / 2;
                        sort(a, lo, mid);
                        sort(a, mid + 1, hi);
                        merge(a, lo, mid, hi);
                    }
                    static void merge(int[] a, int lo, int mid, int hi) {
                        int[] t = new int[hi - lo + 1];
                        int i = lo, j = mid + 1;
                        for (int k = 0; k < t.length; k++) {
                            if (j > hi || i <= mid && a[i] <= a[j]) t[k] = a[i++];
                            else t[k] = a[j++];
                        }
                        System.arraycopy(t, 0, a, lo, t.length);
                    }
                    public static void main(String[] args) {
                        for (int round = 0; round < %d; round++) {
                            int[] a = new int[%d];
                            for (int i = 0; i < a.length; i++) a[i] = (i * 37 + round) %% 101;
                            sort(a, 0, a.length - 1);
                        }
                        System.out.println("sorted");
                    }
                }
                """.formatted(times, length);
    }

    static void run(Path folder) throws Exception {
        String source = mergeSort(32, 111);
        String file = Programs.write(folder, "lines/Student.java", source).toString();
        Path csv = folder.resolve("lines.csv");
        Stopwatch.Timed ours = Stopwatch.run(
                hanoi("-Xmx512m", "dry-run", file, "--by", "line", "--force", "-o", csv.toString()), "", "");
        ours.seconds();
        int rows = Files.readAllLines(csv).size() - 1;
        if (rows < LINES) {
            throw new IllegalStateException("Only " + rows + " lines were recorded.");
        }
        Stopwatch.compare(
                rows + " lines recorded and written as CSV",
                ours,
                "java File.java",
                Stopwatch.run(List.of(Outcome.JAVA, file), "", "sorted"),
                4);

        long start = System.nanoTime();
        int stops = Debugger.step(
                        source, Compilers.JAVAC, Files.createDirectories(folder.resolve("debugged")), Integer.MAX_VALUE)
                .stops()
                .size();
        double debugger = (System.nanoTime() - start) / 1e9;
        Stopwatch.print(
                "the same",
                Math.min(ours.seconds(), ours.seconds()),
                "JDI's " + stops + " steps with their values, once",
                debugger,
                0.05);

        String million = Programs.write(folder, "million/Student.java", mergeSort(32, 1110))
                .toString();
        double seconds = Stopwatch.run(
                        hanoi("-Xmx512m", "dry-run", million, "--by", "line", "--force", "-o", csv.toString()), "", "")
                .seconds();
        try (Stream<String> written = Files.lines(csv)) {
            System.out.printf(
                    Locale.ROOT, "%d lines recorded and written in 512 MB: %.2f s%n", written.count() - 1, seconds);
        }
    }
}
