package hanoi.benchmark;

import hanoi.Outcome;
import hanoi.Programs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Marks large classes against a model solution with 20 cases. */
final class ExerciseBenchmark {
    private static final int TIMED_ALONE = 30;
    private static final String MAIN =
            "public static void main(String[] args) { System.out.println(\"Sum \" + sum(new int[] {4, 7}, 0)); }\n";
    private static final List<String> RIGHT = List.of(
            "if (i == a.length) return 0;\nreturn a[i] + sum(a, i + 1);",
            "return i >= a.length ? 0 : sum(a, i + 1) + a[i];",
            "return go(a, i, 0);\n}\nstatic int go(int[] a, int i, int total) {\nreturn i == a.length ? total : go(a, i + 1, total + a[i]);");

    /** One is endless, one crashes, and the last has two mistakes. */
    private static final List<String> BUGS = List.of(
            "return 0 -> return 1",
            "i + 1 -> i++",
            "i == a.length -> i > a.length",
            "a[i] + sum -> i + sum",
            "a[i] + sum -> sum",
            "0;\nreturn a[i] + -> 1;\nreturn a[i] *");

    private ExerciseBenchmark() {}

    static void run(Path folder) throws IOException, InterruptedException {
        Random random = new Random(1);
        String cases = IntStream.range(0, 20)
                .mapToObj(i -> "//CALL "
                        + random.ints(1 + i / 2, 0, 100)
                                .mapToObj(String::valueOf)
                                .collect(Collectors.joining(", ", "{", "}"))
                        + ", 0\n")
                .collect(Collectors.joining());
        String model = Programs.write(folder, "Sums.java", program(cases, RIGHT.get(0)))
                .toString();
        double alone = 0;
        for (int i = 0; i < 300; i++) {
            String right = program("// Student " + i + "\n", RIGHT.get(i % RIGHT.size()));
            Programs.write(folder, "mixed/" + i + "/Sums.java", mixed(i, right));
            if (i < 100) {
                Programs.write(folder, "third/" + i + "/Sums.java", mixed(i, right));
            }
            if (i < 150) {
                Path file = Programs.write(folder, "right/" + i + "/Sums.java", right);
                alone += i < TIMED_ALONE
                        ? Stopwatch.run(List.of(Outcome.JAVA, file.toString()), "", "Sum ")
                                        .seconds()
                                / TIMED_ALONE
                        : 0;
            }
        }
        Stopwatch.print(
                "mark, 150 right answers to 20 cases",
                marking(folder.resolve("right"), model),
                "java File.java on 30 of them, times 5",
                150 * alone,
                0.15);
        double mixed = marking(folder.resolve("mixed"), model);
        Stopwatch.print(
                "mark, 300 mixed answers to 20 cases",
                mixed,
                "java File.java on 30 of them, times 10",
                300 * alone,
                0.25);
        Stopwatch.print("mark, 300 answers", mixed, "100 answers", marking(folder.resolve("third"), model), 3);
    }

    private static String program(String comments, String body) {
        return "public class Sums {\n" + comments + "static int sum(int[] a, int i) {\n" + body + "\n}\n" + MAIN
                + "}\n";
    }

    /** A fifth are wrong, and a tenth use a loop. */
    private static String mixed(int student, String right) {
        if (student % 5 == 4) {
            String[] bug = BUGS.get(student / 5 % BUGS.size()).split(" -> ", -1);
            return program("// Student " + student + "\n", RIGHT.get(0).replace(bug[0], bug[1]));
        }
        return student % 10 == 3 ? program("", "int s = 0;\nfor (; i < a.length; i++) s += a[i];\nreturn s;") : right;
    }

    private static double marking(Path answers, String model) throws IOException, InterruptedException {
        return Stopwatch.run(
                        Stopwatch.hanoi("-Xmx512m", "mark", answers.toString(), "--exercise", model),
                        "",
                        "All 20 cases are right")
                .seconds();
    }
}
