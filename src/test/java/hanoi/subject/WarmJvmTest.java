package hanoi.subject;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Programs;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import hanoi.trace.Trace;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A run in a JVM that has run other programs is as it would be in a new one. */
class WarmJvmTest {
    private static List<String> outputOf(WarmJvm jvm, String main) {
        ProgramSubject run = jvm.run(
                Submission.of(SubmittedFile.ofText("Student.java", Programs.program("", main))),
                RunOptions.DEFAULT.withInput("7\n8"));
        assertThat(run.status()).as(run.outcome().explanation().withFlags()).isEqualTo(Status.FINISHED);
        Trace trace = run.run().trace();
        return IntStream.rangeClosed(1, trace.stepAt(trace.steps()).lines().intValue())
                .mapToObj(line -> trace.line(BigInteger.valueOf(line)).text())
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    Thread-0        | System.out.println(new Thread().getName());
                    pool-1-thread-1 | var p = java.util.concurrent.Executors.newFixedThreadPool(1); p.submit(() -> System.out.println(Thread.currentThread().getName())).get(); p.shutdown();
                    2.5             | System.out.printf("%.1f%n", 2.5); Locale.setDefault(Locale.Category.FORMAT, Locale.GERMANY);
                    null            | System.out.println(Thread.getDefaultUncaughtExceptionHandler()); Thread.setDefaultUncaughtExceptionHandler((t, e) -> {});
                    null            | var log = java.util.logging.Logger.getGlobal(); System.out.println(log.getLevel()); log.setLevel(java.util.logging.Level.OFF);
                    false           | System.out.println(TimeZone.getDefault().getID().equals("Pacific/Chatham")); TimeZone.setDefault(TimeZone.getTimeZone("Pacific/Chatham"));
                    shown           | System.out.println("shown"); System.setOut(new PrintStream(new ByteArrayOutputStream())); System.in.close();
                    done            | Thread t = new Thread(() -> { while (true) Thread.onSpinWait(); }); t.setDaemon(true); t.start(); System.out.println("done");
                    """)
    void whatAProgramLeavesInTheJdkReachesNoLaterRun(String printed, String main) {
        try (WarmJvm jvm = new WarmJvm()) {
            assertThat(outputOf(jvm, main)).containsExactly(printed);
            assertThat(outputOf(jvm, main)).containsExactly(printed);
            assertThat(outputOf(jvm, "System.out.printf(\"%.1f%n\", 0.5);")).containsExactly("0.5");
        }
    }
}
