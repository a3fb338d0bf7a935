package hanoi.benchmark;

import static hanoi.Fixtures.run;

import hanoi.Outcome;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Times processes, and prints one beside another. */
final class Stopwatch {
    private static final int RUNS = 5;

    /** Something that takes so many seconds. */
    interface Timed {
        double seconds() throws IOException, InterruptedException;
    }

    private Stopwatch() {}

    static List<String> hanoi(String heap, String... args) {
        return Stream.concat(Stream.of(Outcome.JAVA, heap, "-jar", "target/hanoi.jar"), Stream.of(args))
                .toList();
    }

    /** One of the benchmark's own programs, with the jar behind it. */
    static List<String> program(Class<?> main, String... args) {
        return Stream.concat(
                        Stream.of(
                                Outcome.JAVA,
                                "-Xmx512m",
                                "-cp",
                                "target/hanoi.jar" + File.pathSeparator + "target/test-classes",
                                main.getName()),
                        Stream.of(args))
                .toList();
    }

    /** The best of a few runs of each side, taken by turns. */
    static void compare(String work, Timed ours, String beside, Timed other, double atMost)
            throws IOException, InterruptedException {
        double ourBest = Double.MAX_VALUE;
        double otherBest = Double.MAX_VALUE;
        for (int run = 0; run < RUNS; run++) {
            ourBest = Math.min(ourBest, ours.seconds());
            otherBest = Math.min(otherBest, other.seconds());
        }
        print(work, ourBest, beside, otherBest, atMost);
    }

    static void print(String work, double ours, String beside, double other, double atMost) {
        System.out.printf(
                Locale.ROOT,
                "%s: %.4g s; %s: %.4g s; ratio %.3g, at most %s%s%n",
                work,
                ours,
                beside,
                other,
                ours / other,
                atMost,
                ours / other > atMost ? ": MISSED" : "");
    }

    /** A process whose output must hold this proof that it did the work. */
    static Timed run(List<String> command, String input, String proof) {
        return () -> {
            ProcessBuilder process = withoutSettings(command);
            long start = System.nanoTime();
            Outcome outcome = Outcome.of(process, input);
            double seconds = (System.nanoTime() - start) / 1e9;
            if (outcome.code() != 0 || !outcome.out().contains(proof)) {
                throw new IllegalStateException(command + " failed: " + outcome.err());
            }
            return seconds;
        };
    }

    /** The user and system time of a process and its children, as the shell counts them. */
    static Timed processorTime(List<String> command) {
        List<String> timed = Stream.concat(Stream.of("sh", "-c", "\"$@\" >/dev/null && times", "sh"), command.stream())
                .toList();
        return () -> {
            Outcome outcome = Outcome.of(withoutSettings(timed), "");
            if (outcome.code() != 0) {
                throw new IllegalStateException(command + " failed: " + outcome.err());
            }
            return Pattern.compile("(\\d+)m([\\d.]+)s")
                    .matcher(outcome.out())
                    .results()
                    .mapToDouble(time -> 60 * Double.parseDouble(time.group(1)) + Double.parseDouble(time.group(2)))
                    .sum();
        };
    }

    private static ProcessBuilder withoutSettings(List<String> command) {
        ProcessBuilder process = new ProcessBuilder(command);
        process.environment().put("HANOI_SETTINGS", "target/benchmark/no-settings/" + UUID.randomUUID());
        return process;
    }

    /** A process whose output goes through a pipe to wc, which must count so many bytes. */
    static Timed piped(List<String> command, long bytes) {
        return run(
                Stream.concat(Stream.of("sh", "-c", "\"$@\" | wc -c", "sh"), command.stream())
                        .toList(),
                "",
                String.valueOf(bytes));
    }
}
