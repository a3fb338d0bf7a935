package hanoi.subject;

import static hanoi.Fixtures.big;
import static hanoi.Fixtures.rows;
import static hanoi.Programs.BASE;
import static hanoi.Programs.FIRST;
import static hanoi.Programs.PRINT;
import static hanoi.Programs.SECOND;
import static hanoi.Programs.program;
import static hanoi.Programs.rightSolver;
import static hanoi.Programs.solver;
import static hanoi.Programs.write;
import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hanoi.ProgramTest;
import hanoi.Programs;
import hanoi.grading.Report;
import hanoi.submission.Submission;
import hanoi.table.Wording;
import hanoi.trace.Trace;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class MisbehaviourTest extends ProgramTest {
    private static String afterAMove(String mischief) {
        return solver(BASE, FIRST, PRINT, "if (n == 2) { " + mischief + " }", SECOND);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "while (n > 0) { }                                                              | endless     | after 2 seconds",
                "try { Thread.sleep(99999); } catch (Exception e) { }                           | endless     | after 2 seconds",
                "while (n > 0) try { Thread.sleep(9); } catch (Throwable t) { }                 | endless     | time limit",
                "var all = new java.util.ArrayList<long[]>(); while (n > 0) all.add(new long[99999]); | crashed | 256 MB",
                "String s = null; s.length();                                                   | crashed     | is null",
                "System.exit(1);                                                                | unfinished  | System.exit at line 6",
                "try { System.in.read(); } catch (Throwable t) { }                              | needs-input | was given none"
            })
    void eachEndsInAVerdictAndKeepsTheTraceSoFar(String mischief, String verdict, String words) {
        Subject.Submitted opened = Subject.open(
                handIn(afterAMove(mischief)), Programs.within(Duration.ofSeconds(verdict.equals("endless") ? 2 : 30)));
        assertThat(Programs.assess(opened).verdict()).isEqualTo(verdict);
        assertThat(Programs.assess(opened).message()).contains(words);
        assertThat(rows(opened.run().trace()))
                .hasSize(11)
                .last()
                .isEqualTo("10,move,2,1,2,2,A,B,C,Move disk 2 from A to B");
        assertThat(opened.run().trace().call(ONE).finished()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"println(\"again\")", "print(\"again and again \".repeat(999))"})
    void endlessOutputIsCutOff(String print) {
        assertThat(Programs.check(
                                handIn(program("", "while (true) System.out." + print + ";")),
                                Programs.within(Duration.ofSeconds(60)))
                        .message())
                .contains("still printing at line 4");
    }

    @Test
    void aRunawayRecursionIsFolded() {
        Trace trace = traceOf(solver(FIRST));
        assertThat(Wording.stack(trace, trace.stepAt(trace.steps())))
                .hasSize(10)
                .contains("… 19,992 frames repeat line 3 of hanoi")
                .last()
                .asString()
                .startsWith("call 20000: hanoi(n=-19996,");
        assertThat(trace.call(big(20_000)).isBaseCase()).isFalse();
    }

    @Test
    void aProgramThatReadsUntilTheEndOfItsInputIsGivenThatEnd() {
        String source = rightSolver()
                .replace(
                        "hanoi(3,",
                        "var in = new java.util.Scanner(System.in); while (in.hasNextInt()) hanoi(in.nextInt(),");
        assertThat(Programs.check(handIn(source), RunOptions.DEFAULT.withInput("2"))
                        .verdict())
                .isEqualTo("optimal");
    }

    @Test
    void anInterruptCancelsARun() throws InterruptedException {
        Submission endless = handIn(program("", "while (true) { }"));
        FutureTask<Report> check =
                new FutureTask<>(() -> Programs.check(endless, Programs.within(Duration.ofHours(1))));
        Thread thread = new Thread(check);
        thread.start();
        while (thread.getState() != Thread.State.TIMED_WAITING) {
            Thread.onSpinWait();
        }
        thread.interrupt();
        thread.join();
        assertThatThrownBy(check::get).hasCauseInstanceOf(CancellationException.class);
    }

    // None of these is run.
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "new File(\"x\").exists();                          | java.io.File at line 4",
                "new PrintWriter(\"x\");                            | java.io.PrintWriter at line 4",
                "java.nio.file.Path.of(\"x\");                      | java.nio.file.Path.of",
                "new java.net.Socket();                             | java.net.Socket",
                "new ProcessBuilder();                              | java.lang.ProcessBuilder",
                "Runtime.getRuntime().halt(0);                      | java.lang.Runtime.halt",
                "Class.forName(\"Student\");                        | java.lang.Class.forName",
                "List.of(\"x\").forEach(System::loadLibrary);       | java.lang.System.loadLibrary",
                "new Thread() { }.getContextClassLoader();          | getContextClassLoader",
                "class N { native void n(); }                       | native method n at line 4"
            })
    void whatSchoolProgramsDoNotNeedIsRefusedByNameAndLine(String code, String named) {
        Report report = check(program("", code));
        assertThat(report.verdict()).isEqualTo("refused");
        assertThat(report.message()).contains(named, "--trust");
        assertThat(report.suspectLine()).hasValue(4);
    }

    @Test
    void aTrustedProgramRunsInItsOwnFolder() {
        write(folder, "count.txt", "4");
        Submission reading = handIn(rightSolver()
                .replace("args)", "args) throws Exception")
                .replace("hanoi(3,", "hanoi(new java.util.Scanner(new java.io.File(\"count.txt\")).nextInt(),"));
        assertThat(Programs.check(reading, RunOptions.DEFAULT).verdict()).isEqualTo("refused");
        assertThat(Programs.check(reading, RunOptions.DEFAULT.withTrust()).moveCount())
                .isEqualTo(15);
    }

    @Test
    void ourOwnClassesAreOutOfAProgramsReach() {
        assertThat(check(program("", "hanoi.recorder.child.Probe.returned(0);")).verdict())
                .isEqualTo("compile-error");
    }
}
