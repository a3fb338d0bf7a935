package hanoi.benchmark;

import static hanoi.benchmark.Stopwatch.compare;
import static hanoi.benchmark.Stopwatch.hanoi;
import static hanoi.benchmark.Stopwatch.piped;
import static hanoi.benchmark.Stopwatch.program;
import static hanoi.benchmark.Stopwatch.run;

import hanoi.Outcome;
import hanoi.Programs;
import hanoi.export.MoveStream;
import hanoi.export.MoveStyle;
import hanoi.lesson.Lesson;
import hanoi.lesson.TowerOfHanoi;
import hanoi.puzzle.Puzzle;
import hanoi.puzzle.Solver;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Prints each ratio of docs/speed.md, with both sides measured in this run: {@code ./mvnw -q -Pbenchmark}. */
public final class Benchmark {
    private static final int CLASS_SIZE = 30;
    private static final Path FOLDER = Path.of("target", "benchmark");

    private Benchmark() {}

    /** Arguments pick some of solve, window, typing, check, record, exercise, hints, paper, growth and lines. */
    public static void main(String[] args) throws Exception {
        Predicate<String> wanted = part -> args.length == 0 || List.of(args).contains(part);
        Files.createDirectories(FOLDER);
        if (wanted.test("solve")) {
            solving();
        }
        if (wanted.test("window")) {
            window(WindowBenchmark.class);
        }
        if (wanted.test("typing")) {
            window(TypingBenchmark.class);
        }
        if (wanted.test("check")) {
            compare("check, 20 disks' moves in 256 MB", checking(20), "17 disks'", checking(17), 10);
        }
        if (wanted.test("record")) {
            recording();
            marking();
        }
        if (wanted.test("exercise")) {
            ExerciseBenchmark.run(FOLDER);
        }
        if (wanted.test("hints")) {
            HintsBenchmark.run(FOLDER);
        }
        if (wanted.test("paper")) {
            paper();
        }
        if (wanted.test("growth")) {
            counting();
        }
        if (wanted.test("lines")) {
            LinesBenchmark.run(FOLDER);
        }
    }

    private static void solving() throws IOException, InterruptedException {
        long bytes = bytesOfMoves(28) + bytesOfTotals(28);
        compare(
                "solve 28 into a pipe, in 32 MB",
                piped(hanoi("-Xmx32m", "solve", "28"), bytes),
                "head -c",
                piped(List.of("head", "-c", "" + bytes, "/dev/zero"), bytes),
                1.3);
        Stopwatch.Timed ours = piped(hanoi("-Xmx32m", "solve", "24"), bytesOfMoves(24) + bytesOfTotals(24));
        Stopwatch.print(
                "solve 24 into a pipe",
                Math.min(ours.seconds(), ours.seconds()),
                "the lesson's method, once",
                piped(program(LineByLine.class, "24"), bytesOfMoves(24)).seconds(),
                0.05);
    }

    private static void paper() throws IOException, InterruptedException {
        String file = solverOf(3, "Three.java");
        Stopwatch.Timed java = Stopwatch.processorTime(List.of(Outcome.JAVA, file));
        for (String job : List.of(
                "export FILE -o OUT.gif", "worksheet FILE -o OUT.pdf --key OUT-key.pdf", "practical FILE -o OUT.pdf")) {
            String[] words = (job + " --force")
                    .replace("FILE", file)
                    .replace("OUT", FOLDER.resolve("out").toString())
                    .split(" ", -1);
            compare(
                    "processor time of " + job + ", in 256 MB",
                    Stopwatch.processorTime(hanoi("-Xmx256m", words)),
                    "java File.java",
                    java,
                    3);
            if (Files.exists(StartUpBenchmark.APP)) {
                List<String> app =
                        new ArrayList<>(List.of("env", "JDK_JAVA_OPTIONS=-Xmx256m", StartUpBenchmark.APP.toString()));
                app.addAll(List.of(words));
                compare("the same as the application", Stopwatch.processorTime(app), "java File.java", java, 3);
            }
        }
    }

    private static void counting() throws IOException, InterruptedException {
        String file = Programs.write(FOLDER, "Fib.java", """
                public class Fib {
                    static int fib(int n) {
                        if (n < 2) return n;
                        return fib(n - 1) + fib(n - 2);
                    }
                    public static void main(String[] args) {
                        System.out.println(fib(40));
                    }
                }
                """).toString();
        compare(
                "growth, the 331 million calls of fib(40)",
                run(hanoi("-Xmx512m", "growth", file, "--call", "fib(n)", "--n", "40"), "", "331,160,281"),
                "java File.java",
                run(List.of(Outcome.JAVA, file), "", "102334155"),
                4);
    }

    private static long bytesOfMoves(int disks) {
        return IntStream.rangeClosed(1, disks)
                .mapToLong(disk -> (Lesson.moveLine(disk, "A", "B").length() + 1L) << (disks - disk))
                .sum();
    }

    private static long bytesOfTotals(int disks) {
        return Lesson.totalLine(Solver.countMoves(disks)).length()
                + Lesson.formulaLine(disks).length()
                + 2L;
    }

    private static void window(Class<?> main) throws IOException, InterruptedException {
        List<String> display = System.getenv("DISPLAY") == null
                        && System.getProperty("os.name").equals("Linux")
                ? List.of("xvfb-run", "-a", "-s", "-screen 0 1920x1080x24")
                : List.of();
        Outcome outcome = Outcome.of(
                new ProcessBuilder(
                        Stream.concat(display.stream(), program(main).stream()).toList()),
                "");
        System.out.print(outcome.out() + outcome.err());
    }

    private static Stopwatch.Timed checking(int disks) throws IOException {
        Path list = FOLDER.resolve(disks + ".txt");
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(list))) {
            MoveStream.write(Puzzle.of(disks), MoveStyle.SENTENCE, out);
        }
        return run(hanoi("-Xmx256m", "check", list.toString()), "", ": optimal");
    }

    private static void recording() throws IOException, InterruptedException {
        String sixteen = solverOf(16, "Sixteen.java");
        compare(
                "check, a program with 16 disks",
                run(hanoi("-Xmx512m", "check", sixteen), "", ": optimal"),
                "java File.java",
                run(List.of(Outcome.JAVA, sixteen), "", "disk 16"),
                2);
        System.out.printf(
                Locale.ROOT,
                "19 disks (1,048,575 calls) recorded whole in 512 MB: %.2f s%n",
                run(
                                hanoi("-Xmx512m", "at", solverOf(19, "Nineteen.java"), "--step", "2621437"),
                                "",
                                "calls 1048575 of 1048575")
                        .seconds());
    }

    private static String solverOf(int disks, String name) {
        return Programs.write(FOLDER, name, Programs.rightSolver().replace("hanoi(3", "hanoi(" + disks))
                .toString();
    }

    /** A third of the class fix their count, and the others ask for it and so are run up to five times. A fifth have a bug. */
    private static void marking() throws IOException, InterruptedException {
        double each = 0;
        for (int i = 0; i < CLASS_SIZE; i++) {
            String solver = i % 5 == 4
                    ? Programs.solver(Programs.BASE, Programs.SECOND, Programs.PRINT, Programs.FIRST)
                    : Programs.rightSolver();
            Path file = Programs.write(
                    FOLDER, "class/" + i + "/Student.java", i % 3 == 0 ? solver : Programs.asking(solver));
            each += run(List.of(Outcome.JAVA, file.toString()), i % 3 == 0 ? "" : "5\n", "Move disk")
                    .seconds();
        }
        Stopwatch.print(
                "mark, 30 programs",
                run(hanoi("-Xmx2g", "mark", FOLDER.resolve("class").toString()), "", "9: illegal")
                        .seconds(),
                "java File.java on each",
                each,
                0.5);
    }

    /** The lesson's own method, past the ten disks that its main allows. */
    public static final class LineByLine {
        private LineByLine() {}

        public static void main(String[] args) {
            int disks = Integer.parseInt(args[0]);
            new TowerOfHanoi(disks).hanoi(disks, 'A', 'C', 'B');
        }
    }
}
