package hanoi.benchmark;

import hanoi.Outcome;
import hanoi.Programs;
import hanoi.fix.OneBug;
import hanoi.grading.Decisions;
import hanoi.grading.Report;
import hanoi.grading.reference.ModelExercise;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Searches for the bug in each answer of src/test/resources/bugs, and marks each fix again. */
final class HintsBenchmark {
    private HintsBenchmark() {}

    static void run(Path folder) throws IOException, InterruptedException {
        List<Double> seconds = new ArrayList<>();
        for (String file : List.of("first-year", "school-and-cs2", "homework", "textbooks")) {
            List<OneBug> bugs = OneBug.allIn(file);
            Map<String, ModelExercise> exercises = new HashMap<>();
            int named = 0;
            int offered = 0;
            int failing = 0;
            for (OneBug bug : bugs) {
                ModelExercise exercise = exercises.computeIfAbsent(bug.model(), any -> bug.exercise());
                long start = System.nanoTime();
                Report report = OneBug.check(exercise.withHints(Decisions.NONE), bug.source());
                seconds.add((System.nanoTime() - start) / 1e9);
                if (report.fix().isPresent()) {
                    boolean works = Set.of("correct", "undecided")
                            .contains(
                                    OneBug.check(exercise, bug.with(report.fix().get()))
                                            .verdict());
                    offered++;
                    failing += works ? 0 : 1;
                    named += works && bug.lines().contains(report.suspectLine().orElse(0)) ? 1 : 0;
                }
            }
            System.out.printf(
                    Locale.ROOT,
                    "%s: %d of %d get their own line (aim: 9 in 10); %d get a fix, of which %d fail%n",
                    file,
                    named,
                    bugs.size(),
                    offered,
                    failing);
        }
        Collections.sort(seconds);
        String plain = Programs.write(
                        folder,
                        "Plain.java",
                        "public class Plain { public static void main(String[] a) { System.out.println(\"Done\"); } }")
                .toString();
        Stopwatch.Timed java = Stopwatch.run(List.of(Outcome.JAVA, plain), "", "Done");
        double alone = Math.min(java.seconds(), Math.min(java.seconds(), java.seconds()));
        Stopwatch.print(
                "marking a wrong answer with its search, median",
                seconds.get(seconds.size() / 2),
                "java File.java",
                alone,
                1);
        System.out.printf(Locale.ROOT, "the same, 95th percentile: %.1f s%n", seconds.get(seconds.size() * 95 / 100));
    }
}
